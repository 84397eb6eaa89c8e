import { inRoot, writeFile } from '../paths.mjs';
import { unpackedPieces } from './pieces.mjs';
import { buildLibrary } from './vite-library.mjs';

/** Each export condition, with the suffix that makes its platform import a .wasm file as a compiled module. */
const importSuffixes = { workerd: '', 'edge-light': '?module' };

/**
 * Makes each piece of the module, which compiles its own bytes, an import of a .wasm file of its name.
 * @type {(folder: string, suffix: string) => import('vite').Plugin}
 */
const importedBinaries = (folder, suffix) => ({
  ...unpackedPieces((name, bytes) => {
    writeFile(`${folder}/${name}.wasm`, bytes);
    return `const ${name} = () => ${name}_module;\nimport ${name}_module from '../${name}.wasm${suffix}';`;
  }),
  resolveId: { order: 'pre', filter: { id: /\.wasm(\?module)?$/ }, handler: (id) => ({ id, external: true }) },
});

/**
 * Writes every entry point but the elements for the runtimes that may not compile bytes, a subfolder for each.
 * @type {(folder: string) => Promise<void>}
 */
export async function writeEdgeModules(folder) {
  const entry = {
    index: inRoot('web/lib/index.ts'),
    table: inRoot('web/table/index.ts'),
    smooth: inRoot('web/smooth/index.ts'),
  };
  /** @type {import('vite').Rolldown.OutputOptions[]} */
  const output = [{ format: 'es', entryFileNames: '[name].mjs', chunkFileNames: 'shared-[name].mjs' }];
  for (const [condition, suffix] of Object.entries(importSuffixes)) {
    const rolldownOptions = { output, makeAbsoluteExternalsRelative: false };
    await buildLibrary({ outDir: `${folder}/${condition}`, minify: false, lib: { entry }, rolldownOptions }, [
      importedBinaries(folder, suffix),
    ]);
  }
}
