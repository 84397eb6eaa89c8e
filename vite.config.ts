import { defineConfig } from 'vite';
import { sourceAliases } from './tools/aliases.mjs';
import { asciiScripts } from './tools/bundle/ascii.mjs';
import { plainPieces } from './tools/bundle/pieces.mjs';
import { inRoot } from './tools/paths.mjs';
import { siteRoot } from './tools/site/paths.js';
import { sitePages } from './tools/site/plugin.js';
import { rootFiles } from './tools/site/root-files.js';

export default defineConfig({
  root: siteRoot,
  base: './',
  appType: 'mpa',
  cacheDir: inRoot('node_modules/.vite'),
  resolve: { alias: sourceAliases },
  plugins: [sitePages(), rootFiles(), plainPieces, asciiScripts],
  optimizeDeps: { entries: ['**/*.ts'] },
  worker: { format: 'es', plugins: () => [plainPieces, asciiScripts] },
  build: {
    outDir: inRoot('build/site'),
    emptyOutDir: true,
    // A strict content security policy blocks data: URLs.
    assetsInlineLimit: 0,
    // The oldest browsers that start the module. Newer CSS, such as light-dark(), is rewritten for them.
    target: ['chrome115', 'firefox115', 'safari16.4'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    chunkSizeWarningLimit: 1000,
  },
});
