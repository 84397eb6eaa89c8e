import { inRoot } from '../paths.mjs';
import { plainPieces } from './pieces.mjs';
import { buildLibrary } from './vite-library.mjs';

/**
 * Lit needs a DOM as soon as it loads. The elements' entry point exports only types, so all its code can be skipped
 * where there is none, and server rendering gets no shims in its globals.
 * @type {import('vite').Plugin}
 */
const elementsOnlyWithDom = {
  name: 'elements-only-with-dom',
  renderChunk(code, { name, isEntry, exports }) {
    if (!isEntry || name !== 'elements') return null;
    if (exports.length > 0) this.error(`polyreg/elements may export only types; it exports ${exports.join(', ')}.`);
    const start = this.parse(code).body.findLast(({ type }) => type === 'ImportDeclaration')?.end ?? 0;
    return `${code.slice(0, start)}\nif (typeof customElements !== 'undefined') {\n${code.slice(start)}\n}\n`;
  },
};

/**
 * Writes the entry points as ES modules and as CommonJS, and again for Node. One build serves all of a kind, so they share
 * their chunks: one WebAssembly module and one PolyregError.
 * @type {(folder: string) => Promise<void>}
 */
export async function writeModules(folder) {
  const entry = {
    index: inRoot('web/lib/index.ts'),
    table: inRoot('web/table/index.ts'),
    smooth: inRoot('web/smooth/index.ts'),
    elements: inRoot('web/elements/index.ts'),
  };
  /** @type {(format: 'es' | 'cjs', extension: string) => import('vite').Rolldown.OutputOptions} */
  const files = (format, extension) => ({
    format,
    strict: true,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `chunks/[name].${extension}`,
  });
  /** @type {(outDir: string, output: import('vite').Rolldown.OutputOptions[], ...plugins: import('vite').Plugin[]) => Promise<unknown>} */
  const build = (outDir, output, ...plugins) =>
    buildLibrary({ outDir, minify: false, lib: { entry }, rolldownOptions: { output } }, [
      elementsOnlyWithDom,
      ...plugins,
    ]);
  await build(folder, [files('es', 'mjs'), files('cjs', 'cjs')]);
  await build(`${folder}/node`, [files('es', 'mjs')], plainPieces);
}
