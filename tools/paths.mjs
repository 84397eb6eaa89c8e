import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(new URL('..', import.meta.url)));

/** @type {(...parts: string[]) => string} */
export const inRoot = (...parts) => resolve(root, ...parts);

/** Holds the toolchain, outside the checkout, so that every clone shares one copy. */
export const cacheFolder = resolve(
  process.env.POLYREG_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'polyreg'),
);
