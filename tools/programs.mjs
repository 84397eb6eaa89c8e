import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inRoot, root } from './paths.mjs';

/** @typedef {import('node:child_process').SpawnSyncOptions} SpawnOptions */

/** @type {(file: string) => boolean} */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The full path of the first of `names` that is on the PATH.
 * @type {(...names: string[]) => string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** @type {(name: string) => string} */
export const npmProgram = (name) => inRoot('node_modules/.bin', name);

/** @type {(program: string, args: string[], options: SpawnOptions) => string} */
function spawn(program, args, options) {
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, { cwd: root, ...options });
  if (status === 0) return String(stdout ?? '');
  const cause = error?.message ?? `exit ${signal ?? status}`;
  throw new Error(`${[program, ...args].join(' ')} failed (${cause}).\n${stdout ?? ''}${stderr ?? ''}`.trimEnd());
}

/**
 * Runs a program, from the project's root unless told otherwise, showing its output. Throws if it fails.
 * @type {(program: string, args: string[], options?: SpawnOptions) => void}
 */
export function run(program, args, options = {}) {
  spawn(program, args, { stdio: 'inherit', ...options });
}

/**
 * As `run`, but returns what the program prints.
 * @type {(program: string, args: string[], options?: SpawnOptions) => string}
 */
export function output(program, args, options = {}) {
  return spawn(program, args, { maxBuffer: 2 ** 28, ...options });
}
