import { cpSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inRoot } from '../../tools/paths.mjs';
import { npmProgram } from '../../tools/programs.mjs';
import { type Project, projectWithTarball } from '../support/consumer.js';

let project: Project;
beforeAll(() => {
  project = projectWithTarball();
  for (const app of ['jest-app', 'worker-app'])
    cpSync(inRoot('tests/package', app), project.folder, { recursive: true });
});
afterAll(() => project?.remove());

test.each(['library', 'elements'])('in Jest with jsdom and no set-up, %s.test.js passes', (name) => {
  const environment = `--env=${inRoot('node_modules/jest-environment-jsdom')}`;
  const options = ['--json', '--runInBand', '--no-watchman', `--cacheDirectory=${join(project.folder, 'cache')}`];
  const report = JSON.parse(project.run(npmProgram('jest'), [environment, ...options, `${name}.test.js`]));
  expect(report).toMatchObject({ success: true, numPendingTests: 0, numPassedTestSuites: 1 });
});

test('Node gets a build that needs no unpacking, and only one copy by import and require', () => {
  const script = `
    import { createRequire } from 'node:module';
    const { Instance } = WebAssembly;
    let instances = 0;
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => (instances++, new Instance(...args)) });
    const { fit } = await import('polyreg');
    const model = fit([0, 1, 2], [1, 3, 5], { degree: 1 });
    const { Model } = createRequire(import.meta.url)('polyreg');
    console.log(JSON.stringify([model.coefficients, model instanceof Model, instances]));`;
  writeFileSync(join(project.folder, 'start.mjs'), script);
  expect(JSON.parse(project.run(process.execPath, ['start.mjs']))).toEqual([[1, 2], true, 1]);
});

/** Bundles the worker as an edge platform does, leaving each .wasm import as a module of its own, and runs it. */
async function runWorker(conditions: string[]) {
  const { folder } = project;
  const modules = ['(name = "bundle.mjs", esModule = embed "bundle.mjs")'];
  function resolveId(id, importer) {
    if (!id.includes('.wasm')) return null;
    const file = relative(folder, join(dirname(importer), id.replace('?module', '')));
    modules.push(`(name = "${basename(id)}", wasm = embed ${JSON.stringify(file)})`);
    return { id: `./${basename(id)}`, external: true };
  }
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    resolve: { conditions },
    plugins: [{ name: 'wasm-modules', enforce: 'pre', resolveId }],
    build: { write: false, rolldownOptions: { input: join(folder, 'worker.js'), preserveEntrySignatures: 'strict' } },
  });
  writeFileSync(join(folder, 'bundle.mjs'), output[0].code);
  writeFileSync(
    join(folder, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (compatibilityDate = "2025-01-01", modules = [${modules}]))
    ]);`,
  );
  return JSON.parse(project.run(npmProgram('workerd'), ['test', 'config.capnp']));
}

describe('in workerd', () => {
  test.each(['workerd', 'edge-light'])('a handler reads a table and fits it, under the condition %s', async (name) => {
    const coefficients = [1, 2, 3].map((value) => expect.closeTo(value, 12));
    expect(await runWorker([name, 'worker', 'browser', 'module'])).toEqual({
      coefficients,
      terms: 3,
      sharesError: true,
    });
  });

  test('without the condition, the error names it', async () => {
    const message = expect.stringContaining("the export condition 'workerd'");
    expect(await runWorker(['browser', 'module'])).toEqual({ code: 'wasm-unavailable', message });
  });
});
