import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { inRoot } from '../paths.mjs';

/** A piece of the module in the generated binary.js: its name, its packed bytes and its size. */
const packedPiece = /const (\w+) = \(\) => new WebAssembly\.Module\(unpack\('(.*?)', (\d+)\)\);/g;

/**
 * Replaces the declaration of each piece of the module, for a build that does not unpack it.
 * @type {(declare: (name: string, bytes: Uint8Array) => string) => import('vite').Plugin}
 */
export const unpackedPieces = (declare) => ({
  name: 'unpacked-pieces',
  load: {
    filter: { id: /\/wasm\/generated\/binary\.js$/ },
    async handler(id) {
      const { module } = await runnerImport(inRoot('web/lib/wasm/unpack.ts'), { configFile: false });
      return readFileSync(id, 'utf8')
        .replace('import { unpack }', 'import { fromBase64 }')
        .replace(packedPiece, (_, name, packed, size) => declare(name, module.unpack(packed, Number(size))));
    },
  },
});

/** For where starting at once matters more than the download: Node has none, and the site's pages share theirs. */
export const plainPieces = unpackedPieces(
  (name, bytes) =>
    `const ${name} = () => new WebAssembly.Module(fromBase64('${Buffer.from(bytes).toString('base64')}'));`,
);
