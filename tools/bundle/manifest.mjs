import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, writeFile } from '../paths.mjs';
import { npmProgram, output } from '../programs.mjs';

/**
 * @typedef {{ name: string, description?: string, privacy?: string, static?: boolean }} Member
 * @typedef {{ name: string, tagName?: string, members?: Member[], attributes?: { fieldName?: string }[] }} Declaration
 */

/** @type {(member: Member) => boolean} */
const isPublic = ({ description, privacy = 'public', static: isStatic }) =>
  Boolean(description) && privacy === 'public' && !isStatic;

/**
 * An element without its internals. The analyzer takes Lit's inner state for attributes too.
 * @type {(element: Declaration) => Declaration & { superclass: { name: string } }}
 */
function published(element) {
  const members = element.members?.filter(isPublic);
  const attributes = element.attributes?.filter(
    ({ fieldName }) => !fieldName || members?.some(({ name }) => name === fieldName),
  );
  return { ...element, superclass: { name: 'HTMLElement' }, members, attributes };
}

/**
 * Writes custom-elements.json from the elements' JSDoc, describing the published module and not the sources.
 * @type {(folder: string) => void}
 */
export function writeManifest(folder) {
  const sources = ['--globs', 'web/elements/**/*.ts', '--litelement'];
  output(npmProgram('cem'), ['analyze', ...sources, '--outdir', relative(root, folder), '--quiet']);
  const file = join(folder, 'custom-elements.json');
  /** @type {{ schemaVersion: string, modules: { declarations: Declaration[] }[] }} */
  const { schemaVersion, modules } = JSON.parse(readFileSync(file, 'utf8'));

  const path = 'dist/elements.mjs';
  const declarations = modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map(published)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: path },
  }));
  const manifest = { schemaVersion, modules: [{ kind: 'javascript-module', path, declarations, exports }] };
  writeFile(file, `${JSON.stringify(manifest, (key, value) => (key === 'inheritedFrom' ? undefined : value), 2)}\n`);
}
