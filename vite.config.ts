import { defineConfig } from 'vite';
import { sourceAliases } from './tools/aliases.mjs';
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
  plugins: [sitePages(), rootFiles()],
  optimizeDeps: { entries: ['**/*.ts'] },
  worker: { format: 'es' },
  build: {
    outDir: inRoot('build/site'),
    emptyOutDir: true,
    // A strict content security policy blocks data: URLs.
    assetsInlineLimit: 0,
    // Older targets would rewrite light-dark(), which the elements inherit.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    chunkSizeWarningLimit: 1000,
  },
});
