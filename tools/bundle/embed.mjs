import { inRoot, packageJson } from '../paths.mjs';
import { buildLibrary } from './vite-library.mjs';

/**
 * The code of `embed.js`: the elements and the library as one minified classic script.
 * @type {() => Promise<string>}
 */
export async function buildEmbed() {
  const [{ output }] = await buildLibrary({
    write: false,
    lib: { entry: inRoot('web/elements/embed.ts'), formats: ['iife'], name: 'polyreg' },
  });
  const notice = `polyreg ${packageJson.version}, MIT licence. Holds Eigen, Lit, d3 and PapaParse: see THIRD_PARTY_NOTICES.md.`;
  // Imported through a bundler, the script's `var` would not be global.
  return `/*! ${notice} */\n${output[0].code}\nglobalThis.polyreg=polyreg;\n`;
}
