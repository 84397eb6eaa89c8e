// Serves the site on localhost. Arguments go to Vite: `npm start -- --port 8000`.
import { installPackages } from './install.mjs';
import { npmProgram, run } from './programs.mjs';
import { script } from './script.mjs';

await script(() => {
  installPackages();
  run(npmProgram('vite'), process.argv.slice(2));
});
