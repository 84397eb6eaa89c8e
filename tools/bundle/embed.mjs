import { build } from 'vite';
import { sourceAliases } from '../aliases.mjs';
import { inRoot, root } from '../paths.mjs';

/**
 * The code of `embed.js`: the elements and the library as one minified classic script.
 * @type {() => Promise<string>}
 */
export async function buildEmbed() {
  const [{ output }] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      resolve: { alias: sourceAliases, conditions: ['module', 'browser', 'production'] },
      build: {
        write: false,
        target: 'es2022',
        lib: { entry: inRoot('web/elements/embed.ts'), formats: ['iife'], name: 'polyreg' },
      },
    })
  );
  return output[0].code;
}
