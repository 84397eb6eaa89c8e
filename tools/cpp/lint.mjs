import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { filesUnder, root } from '../paths.mjs';
import { output, run } from '../programs.mjs';
import { emscripten } from '../toolchain/emscripten.mjs';
import { provide } from '../toolchain/programs.mjs';
import { wasmProject } from './cmake.mjs';

/** @type {(pattern: RegExp) => string[]} */
const cppFiles = (pattern) => ['cpp', 'tests'].flatMap((folder) => filesUnder(folder, pattern));

/** @type {(settings: { write: boolean }) => void} */
export function clangFormat({ write }) {
  run(provide('clang-format'), [...(write ? ['-i'] : ['--dry-run', '--Werror']), ...cppFiles(/\.(cpp|hpp|h)$/)]);
}

/**
 * Checks the files as Emscripten compiles them, since only that build has the bindings.
 * @type {() => Promise<void>}
 */
export async function clangTidy() {
  const tidy = provide('clang-tidy');
  const { folder, env } = emscripten();
  const targetFlags = output(join(folder, 'em++'), ['--cflags', '-msimd128', '-msse2'], { env }).trim().split(/\s+/);
  const args = [
    '--quiet',
    '-p',
    wasmProject({ tests: true }).folder,
    ...targetFlags.map((flag) => `--extra-arg=${flag}`),
  ];

  const waiting = cppFiles(/\.cpp$/);
  /** @type {string[]} */
  const failed = [];
  /** @type {() => Promise<void>} */
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await promisify(execFile)(tidy, [...args, file], { cwd: root, maxBuffer: 2 ** 26 }).catch((error) => {
        console.error(error.stdout || error.message);
        failed.push(file);
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new Error(`clang-tidy has findings in ${failed.join(', ')}.`);
}
