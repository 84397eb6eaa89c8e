// Writes dist/ and build/site/. With --package, only dist/.
import { installPackages } from './install.mjs';
import { npmProgram, run } from './programs.mjs';
import { script } from './script.mjs';

await script(async () => {
  installPackages();
  // Imported late, since a fresh clone has no Vite until now.
  const { buildPackage } = await import('./bundle/package.mjs');
  await buildPackage();
  if (!process.argv.includes('--package')) run(npmProgram('vite'), ['build']);
});
