import { join } from 'node:path';
import { build } from 'vite';

/** The minified code that an app in `folder` ships for the module `source`. */
export async function bundleImport(source, folder) {
  const input = join(folder, 'bundled-import.js');
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'warn',
    plugins: [
      { name: 'source', resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? source : null) },
    ],
    build: {
      write: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { input, preserveEntrySignatures: 'strict' },
    },
  });
  return output[0].code;
}
