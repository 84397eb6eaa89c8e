import { build } from 'vite';
import { sourceAliases } from '../aliases.mjs';
import { root } from '../paths.mjs';

/**
 * Bundles sources with all their dependencies, whatever NODE_ENV says.
 * @param {import('vite').BuildOptions} options
 * @param {import('vite').Plugin[]} [plugins]
 * @returns {Promise<import('vite').Rolldown.RolldownOutput[]>}
 */
export async function buildLibrary(options, plugins = []) {
  const result = await build({
    root,
    plugins,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: sourceAliases, conditions: ['module', 'browser', 'production'] },
    build: { target: 'es2022', emptyOutDir: false, ...options },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (result);
}
