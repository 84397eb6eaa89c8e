import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../paths.mjs';
import { findProgram, output } from '../programs.mjs';
import { condaPrefix, notInstalled } from './conda.mjs';

export const emscriptenVersion = '4.0.9';

/**
 * @typedef {object} Requirement
 * @property {string[]} packages What conda-forge calls it.
 * @property {(version: number[]) => boolean} [suits] Whether the copy on the PATH will do. Default: any will.
 * @property {string} [installedAs] Its name in those packages, where that differs.
 */

/**
 * clang-tidy needs the built-in headers that come with clang.
 * @type {Requirement}
 */
const clangTools = { packages: ['clang-tools=21', 'clang=21'], suits: ([major]) => major === 21 };
const compilers = ['clangxx=21', 'compiler-rt=21'];

/** @satisfies {Record<string, Requirement>} */
const requirements = {
  emcc: { packages: [`emscripten=${emscriptenVersion}`], suits: (version) => version.join('.') === emscriptenVersion },
  cmake: { packages: ['cmake=4'], suits: ([major, minor]) => major > 3 || (major === 3 && minor >= 25) },
  ninja: { packages: ['ninja=1'] },
  python3: { packages: ['python=3'] },
  cc: { packages: compilers, installedAs: 'clang' },
  'c++': { packages: compilers, installedAs: 'clang++' },
  'clang-format': clangTools,
  'clang-tidy': clangTools,
};

/**
 * The numbers of the version that a program reports, or none if it does not run.
 * @type {(program: string) => number[]}
 */
export function versionOf(program) {
  try {
    const version = output(program, ['--version']).match(/\d+(\.\d+)+|(?<=version )\d+/);
    return version?.[0].split('.').map(Number) ?? [];
  } catch {
    return [];
  }
}

/**
 * The path of a toolchain program: the one on the PATH if it suits, else the pinned one in the cache.
 * @type {(name: keyof typeof requirements) => string}
 */
export function provide(name) {
  /** @type {Requirement} */
  const { packages, suits, installedAs = name } = requirements[name];
  const found = findProgram(name);
  if (found && (!suits || suits(versionOf(found)))) return found;
  const prefix = condaPrefix(packages);
  if (!prefix) throw notInstalled(found ? `A suitable version of ${name}` : name);
  return join(prefix, 'bin', installedAs);
}

/**
 * A folder for the PATH that adds those of `names` that are missing from it, and nothing else of their packages.
 * @type {(names: (keyof typeof requirements)[]) => string}
 */
export function launchers(names) {
  const folder = inRoot('build/bin');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const name of names.filter((name) => !findProgram(name))) {
    writeFileSync(join(folder, name), `#!/bin/sh\nexec "${provide(name)}" "$@"\n`, { mode: 0o755 });
  }
  return folder;
}
