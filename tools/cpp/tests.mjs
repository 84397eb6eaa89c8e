import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot, writeFile } from '../paths.mjs';
import { nativeProject, wasmProject } from './cmake.mjs';
import { generateModule, moduleIsStale } from './module.mjs';

/** @type {(project: import('./cmake.mjs').Project) => void} */
function buildAndTest(project) {
  project.build();
  project.test();
}

/**
 * doctest with the address and undefined-behaviour sanitizers, and with Eigen's assertions on.
 * @type {() => void}
 */
export function testNative() {
  const build = ['-DCMAKE_BUILD_TYPE=Debug', '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -g1'];
  buildAndTest(nativeProject('native', [...build, '-DPOLYREG_TESTS=ON', '-DPOLYREG_SANITIZE=ON']));
}

/**
 * doctest under WebAssembly. It also refreshes a stale module, so that the later tests run the C++ as it is now.
 * @type {() => void}
 */
export function testWasm() {
  const project = wasmProject({ tests: true });
  // The tests' runner is CommonJS, and Node would take its kind from the project's package.json.
  writeFile(join(project.folder, 'package.json'), '{ "type": "commonjs" }\n');
  if (moduleIsStale()) generateModule(project);
  buildAndTest(project);
}

/**
 * Installs the C++ library, then builds and runs the example against that copy.
 * @type {() => void}
 */
export function testExample() {
  const prefix = inRoot('build/installed');
  const library = nativeProject('release', ['-DCMAKE_BUILD_TYPE=Release', '-DPOLYREG_TESTS=OFF']);
  library.build();
  rmSync(prefix, { recursive: true, force: true });
  library.install(prefix);
  buildAndTest(nativeProject('example', [`-DCMAKE_PREFIX_PATH=${prefix}`], inRoot('cpp/example')));
}
