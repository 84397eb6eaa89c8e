import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRoot, root } from '../../../tools/paths.mjs';
import { output } from '../../../tools/programs.mjs';
import { bundleImport } from '../../support/bundle-import.mjs';
import { withPage } from '../browser.mjs';
import { atMost, table } from '../results.mjs';
import { median, settings } from '../timing.mjs';

function timeFirstFit({ fit } = globalThis.polyreg) {
  const start = performance.now();
  fit([1, 2, 3, 4], [1, 2, 3, 5], { degree: 1 });
  return performance.now() - start;
}

/** The call that starts the module, each time in a new process. */
async function firstCalls(embed) {
  const script = `console.log(String((${timeFirstFit})(await import('polyreg'))));`;
  const [node, chromium] = [[], []];
  for (let round = 0; round < (settings.quick ? 1 : 5); round++) {
    node.push(Number(output(process.execPath, ['--input-type=module', '--eval', script], { cwd: root })));
    chromium.push(await withPage({ script: embed }, (page) => page.evaluate(timeFirstFit)));
  }
  const target = (times) => atMost('The first call, which starts the module', [median(times)], null, null, ' ms');
  return [target(node), { ...target(chromium), inChromium: true }];
}

/** What a user's page downloads, and how long that takes to start. */
export default async function run() {
  const bundled = (statement, entry) => bundleImport(`${statement} './dist/${entry}.mjs';`, root);
  const codes = {
    "`import { fit } from 'polyreg'`": await bundled('export { fit } from', 'index'),
    '`embed.js`': readFileSync(inRoot('dist/embed.js'), 'utf8'),
    'All of `polyreg`': await bundled('export * from', 'index'),
    '`polyreg/table`': await bundled('export * from', 'table'),
    '`polyreg/elements`, with the library': await bundled('import', 'elements'),
    "d3-regression's `regressionPoly`": await bundleImport(
      "export { regressionPoly } from 'd3-regression';",
      inRoot('tests/bench'),
    ),
  };
  const rows = Object.entries(codes).map(([name, code]) => ({
    Import: name,
    'Minified, KB': Buffer.byteLength(code) / 1000,
    'Gzipped, KB': gzipSync(code, { level: 9 }).length / 1000,
  }));
  return {
    targets: [
      atMost('`import { fit }`, bundled and gzipped', [rows[0]['Gzipped, KB']], 150, 100, ' KB'),
      atMost('`embed.js`, gzipped', [rows[1]['Gzipped, KB']], 240, 180, ' KB'),
      ...(await firstCalls(codes['`embed.js`'])),
    ],
    tables: [table('Bundled by Vite', rows)],
  };
}
