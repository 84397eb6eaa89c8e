// Rebuilds web/lib/wasm/generated. With --check, only fails if that folder is older than its sources.
import { wasmProject } from './cpp/cmake.mjs';
import { generateModule, moduleIsStale } from './cpp/module.mjs';
import { installPackages } from './install.mjs';
import { script } from './script.mjs';

await script(() => {
  if (!process.argv.includes('--check')) {
    installPackages();
    generateModule(wasmProject({ tests: false }));
  } else if (moduleIsStale()) {
    throw new Error('web/lib/wasm/generated is stale. Run `npm run build:wasm` and commit the result.');
  }
});
