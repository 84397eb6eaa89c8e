import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { fit, StreamingFit } from 'polyreg';
import { expect, test } from 'vitest';
import { buildLibrary } from '../../tools/bundle/vite-library.mjs';
import { inRoot } from '../../tools/paths.mjs';
import { rowsOf, sequence, tables } from './support/data.js';
import { expectCurve, expectInvalid } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';
import { expectSameModel, pushInBlocks } from './support/streams.js';

const streamOf = (options, x, y, weights?) => pushInBlocks(new StreamingFit(options), Infinity, x, y, weights);

test.for([
  'sorted timestamps',
  'two clusters',
  'weights over twelve decades',
  'through the origin',
  'huge y',
  'degree 25',
])('parts merge into the whole in either order: %s', (name) => {
  const { x, y, weights, ...options } = makeKind(name, 5000);
  const cuts = [0, 1, 1, 700, 2500, 5000];
  const parts = () =>
    sequence(5, (k) => streamOf(options, ...[x, y, weights].map((values) => values?.slice(cuts[k], cuts[k + 1]))));
  for (const order of [parts(), parts().reverse()]) {
    const whole = order.reduce((merged, part) => merged.merge(part), new StreamingFit(options));
    expectSameModel(
      whole.model(),
      fit(x, y, { ...options, weights }),
      x.filter((_, i) => i % 50 === 0),
    );
  }
});

test('merge returns this stream, adds up skipped rows, and leaves the other alone', () => {
  const { x, y } = tables.gaps;
  const [left, right] = [
    streamOf({ degree: 2 }, x.slice(0, 5), y.slice(0, 5)),
    streamOf({ degree: 2 }, x.slice(5), y.slice(5)),
  ];
  const before = JSON.stringify(right);
  expect(left.merge(right)).toBe(left);
  expect(left.model()).toMatchObject({ n: 27, skipped: 3 });
  left.push(1, 1);
  expect(JSON.stringify(right)).toBe(before);
  expect(right.merge(right).n).toBe(46);
});

test('named inputs are never merged crosswise', () => {
  const { a, b, y } = tables.surface;
  const merged = streamOf({ degree: 2 }, [], []);
  const swapped = new StreamingFit({ degree: 2 });
  merged.push({ a, b }, y);
  swapped.push({ b, a }, y);
  expectInvalid(() => merged.merge(swapped), 'inputs');
  expectCurve(merged.model().predict({ a, b }), fit({ a, b }, y, { degree: 2 }).predict({ a, b }));
});

test('streams that differ, or that forget, are not merged', () => {
  const { a, b, y } = tables.surface;
  const stream = streamOf({ degree: 2 }, a, y);
  const before = JSON.stringify(stream);
  for (const options of [
    { degree: 3 },
    { intercept: false },
    { ridge: 1 },
    { window: 20 },
    { span: 2 },
    { halfLife: 9 },
  ]) {
    const other = streamOf({ degree: 2, ...options }, a, y);
    expectInvalid(() => stream.merge(other), 'merge');
    expectInvalid(() => other.merge(stream));
  }
  for (const other of [streamOf({ degree: 2 }, rowsOf(a, b), y), {}, null]) expectInvalid(() => stream.merge(other));
  expect(JSON.stringify(stream)).toBe(before);
});

test('a fit split over worker threads merges into the whole', async () => {
  const lib = { entry: inRoot('web/lib/index.ts'), formats: ['iife'], name: 'polyreg' };
  const [{ output }] = await buildLibrary({ write: false, minify: false, lib });
  const script = `${output[0].code}
    const { parentPort, workerData } = require('node:worker_threads');
    const stream = new polyreg.StreamingFit({ degree: 4 });
    stream.push(workerData.x, workerData.y);
    parentPort.postMessage(stream.toJSON());`;
  const { x, y } = makeKind('sorted timestamps', 90_000);
  const states = await Promise.all(
    [0, 30_000, 60_000].map((from) => {
      const workerData = { x: x.slice(from, from + 30_000), y: y.slice(from, from + 30_000) };
      return once(new Worker(script, { eval: true, workerData }), 'message');
    }),
  );
  const whole = states.map(([state]) => StreamingFit.fromJSON(state)).reduce((merged, part) => merged.merge(part));
  expectSameModel(
    whole.model(),
    fit(x, y, { degree: 4 }),
    x.filter((_, i) => i % 500 === 0),
  );
});
