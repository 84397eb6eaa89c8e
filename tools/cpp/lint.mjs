import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { filesUnder, inRoot, root, writeFile } from '../paths.mjs';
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

/** Emscripten's own options, one that the example cannot take, and the precompiled header, which may not be built yet. */
const unusableFlags =
  / -(s[A-Z]\S*|fno-exceptions|Winvalid-pch|fpch-instantiate-templates|Xclang -include(-pch)? -Xclang \S+)/g;

/**
 * Writes the WebAssembly build's commands as plain clang would take them, and gives their folder. Only that build
 * has the bindings.
 * @type {() => string}
 */
function compileCommands() {
  const { folder, env } = emscripten();
  const flags = ['--cflags', '-msimd128', '-fwasm-exceptions'];
  const implied = output(join(folder, 'em++'), flags, { env }).trim();
  const name = 'compile_commands.json';
  /** @type {{ command: string }[]} */
  const entries = JSON.parse(readFileSync(join(wasmProject({ tests: true }).folder, name), 'utf8'));
  for (const entry of entries) entry.command = `${entry.command} ${implied}`.replace(unusableFlags, '');
  writeFile(inRoot('build/tidy', name), JSON.stringify(entries));
  return inRoot('build/tidy');
}

/** @type {() => Promise<void>} */
export async function clangTidy() {
  const tidy = provide('clang-tidy');
  const args = ['--quiet', '-p', compileCommands()];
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
