import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { inRoot, root } from '../paths.mjs';
import { output, run } from '../programs.mjs';
import { emscripten } from '../toolchain/emscripten.mjs';
import { libraryLocations } from '../toolchain/libraries.mjs';
import { provide } from '../toolchain/programs.mjs';

/**
 * @typedef {object} Project A configured build folder.
 * @property {string} folder
 * @property {(...targets: string[]) => void} build Builds the targets, or all of them.
 * @property {() => void} test
 * @property {(prefix: string) => void} install
 */

/**
 * @param {string} name The folder under build/.
 * @param {{ source?: string, tools: string[], options: string[], env?: NodeJS.ProcessEnv }} settings
 * @returns {Project}
 */
function configure(name, { source = root, tools, options, env }) {
  const cmake = provide('cmake');
  const folder = inRoot('build', name);
  const toolchain = ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${provide('ninja')}`, ...libraryLocations(), ...tools];

  // CMake cannot move a build folder to another toolchain.
  const stamp = join(folder, 'toolchain.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') !== toolchain.join('\n')) rmSync(folder, { recursive: true });
  output(cmake, ['-S', source, '-B', folder, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON', ...toolchain, ...options], { env });
  writeFileSync(stamp, toolchain.join('\n'));

  const jobs = ['--parallel', process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism())];
  return {
    folder,
    build: (...targets) =>
      run(cmake, ['--build', folder, ...jobs, ...targets.flatMap((target) => ['--target', target])], { env }),
    test: () => run(join(dirname(cmake), 'ctest'), ['--test-dir', folder, '--output-on-failure', '--no-tests=error']),
    install: (prefix) => void output(cmake, ['--install', folder, '--prefix', prefix]),
  };
}

/** @type {(name: string, options: string[], source?: string) => Project} */
export function nativeProject(name, options, source) {
  return configure(name, { source, options, tools: [`-DCMAKE_CXX_COMPILER=${process.env.CXX ?? provide('c++')}`] });
}

/** @type {(settings: { tests: boolean }) => Project} */
export function wasmProject({ tests }) {
  const { folder, env } = emscripten();
  return configure('wasm', {
    env,
    tools: [`-DCMAKE_TOOLCHAIN_FILE=${join(folder, 'cmake/Modules/Platform/Emscripten.cmake')}`],
    options: [
      '-DCMAKE_BUILD_TYPE=Release',
      `-DCMAKE_CROSSCOMPILING_EMULATOR=${process.execPath}`,
      '-DCMAKE_EXE_LINKER_FLAGS=-Wno-version-check',
      `-DPOLYREG_TESTS=${tests ? 'ON' : 'OFF'}`,
    ],
  });
}
