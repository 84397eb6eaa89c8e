import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../../tools/paths.mjs';
import { output } from '../../tools/programs.mjs';

export type Project = ReturnType<typeof createProject>;

/** `npm test` passes its own settings down in these, and a user's shell has none of them. */
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|VITEST)/.test(name),
  ),
);

/** An empty npm project outside the checkout, standing for a user's. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'polyreg-user-'));
  writeFileSync(join(folder, 'package.json'), '{ "name": "user", "private": true }\n');
  const run = (program: string, args: string[], { cwd = folder, env = {} } = {}) =>
    output(program, args, { cwd, env: { ...userEnvironment, ...env }, timeout: 540_000 });
  return {
    folder,
    run,
    node: (...args: string[]) => run(process.execPath, args),
    install: (spec: string, env = {}) => run('npm', ['install', '--no-audit', '--no-fund', spec], { env }),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** Packs dist/ as it is: rebuilding it would pull it from under the tests that run alongside. */
export function pack(folder: string) {
  if (!existsSync(inRoot('dist/package.json'))) throw new Error('dist/ is not built. Run `npm run build` first.');
  const name = output('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
  return join(folder, name.trim());
}

export function projectWithTarball() {
  const project = createProject();
  const tarball = pack(project.folder);
  project.install(tarball);
  return { ...project, tarball };
}
