// Runs every check. `npm run lint -- biome tsc` runs only those. With --write, formats the sources instead.
import { clangFormat, clangTidy } from './cpp/lint.mjs';
import { installPackages } from './install.mjs';
import { npmProgram, run } from './programs.mjs';
import { runSteps, script } from './script.mjs';

await script(() => {
  installPackages();
  if (process.argv.includes('--write')) {
    clangFormat({ write: true });
    return run(npmProgram('biome'), ['check', '--write']);
  }
  return runSteps({
    biome: () => run(npmProgram('biome'), ['check', '--error-on-warnings']),
    tsc: () => run(npmProgram('tsc'), []),
    'clang-format': () => clangFormat({ write: false }),
    'clang-tidy': clangTidy,
  });
});
