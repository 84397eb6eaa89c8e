import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inRoot } from '../../tools/paths.mjs';
import { npmProgram, output } from '../../tools/programs.mjs';
import { createProject, type Project, pack } from '../support/consumer.js';
import { sharedData, sharedDataMissing } from '../support/paths.js';

/** A repository with the working tree as its one commit, so that uncommitted work is tested too. */
function gitUrl({ folder, run }: Project) {
  const cwd = join(folder, 'repository');
  const files = output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((file) => file && existsSync(inRoot(file)))) cpSync(inRoot(file), join(cwd, file));
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const command of ['init', 'add .', 'commit -m snapshot'])
    run('git', [...author, ...command.split(' ')], { cwd });
  return `git+file://${cwd}`;
}

function pathWithoutEmscripten() {
  const has = (folder: string, program: string) => existsSync(join(folder, program));
  return process.env.PATH.split(delimiter)
    .filter((folder) => !has(folder, 'emcc') || has(folder, 'npm'))
    .join(delimiter);
}

describe.each([
  ['the tarball', (project: Project) => pack(project.folder)],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  let project: Project;
  const toolchain = () => join(project.folder, 'toolchain');
  const printed = (...args: string[]) => JSON.parse(project.node(...args));

  beforeAll(() => {
    project = createProject();
    project.install(source(project), { POLYREG_CACHE: toolchain(), PATH: pathWithoutEmscripten() });
    cpSync(inRoot('tests/package/node-app'), project.folder, { recursive: true });
  });
  afterAll(() => project?.remove());

  test('it brings no other package and no toolchain', () => {
    expect(readdirSync(join(project.folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['polyreg']);
    expect(existsSync(toolchain())).toBe(false);
  });

  test.skipIf(sharedDataMissing)("import fits the cars to R's coefficients", () => {
    const fromR = [2.4701378, 0.9132876, 0.0999593];
    expect(printed('imports.mjs', sharedData('real/cars.csv'))).toEqual(fromR.map((value) => expect.closeTo(value, 7)));
  });

  test.each([
    ['index.mjs', []],
    ['index.cjs', ['--no-experimental-require-module']],
  ])('require loads %s, fits at once, and has one PolyregError', (file, flags) => {
    const coefficients = [1, 2, 3].map((value) => expect.closeTo(value, 12));
    expect(printed(...flags, 'requires.cjs')).toEqual({ coefficients, file, sharesError: true });
  });

  test('import and require give the same classes', () => {
    expect(printed('both.mjs')).toEqual({ sameModel: true, sameError: true });
  });

  test('the elements load without a DOM and add no global', () => {
    expect(printed('server-render.mjs')).toEqual([]);
  });

  test('its types accept right calls and refuse wrong ones', () => {
    expect(project.run(npmProgram('tsc'), [])).toBe('');
  });
});
