import { Descent, fit, StreamingFit, selectDegree } from 'polyreg';
import { expect, test, vi } from 'vitest';
import { watchWasmMemory } from '../support/wasm-memory.mjs';
import { dist, seeded, speed, wave } from './support/data.js';
import { expectClose, expectRefusal, outcome } from './support/expect.js';
import { expectSameModel } from './support/streams.js';

const memory = watchWasmMemory();

test('the module starts on first use, once', () => {
  expect(memory.instances()).toBe(0);
  for (const degree of [1, 2]) fit(speed, dist, { degree });
  expect(memory.instances()).toBe(1);
});

const [x, y] = [
  [1, 2, 4, 7, 8],
  [3, 1, 4, 1, 5],
];

test.for(
  Object.entries({
    models: () => fit(x, y, { degree: 2 }).interval(3),
    streams: () => {
      const stream = new StreamingFit({ degree: 2 });
      stream.push(x, y);
      return stream.model();
    },
    descents: () => new Descent(x, y, { degree: 2 }).step(2),
    errors: () => outcome(() => fit(x, y, { degree: 5 })),
  }),
)('making and dropping 100,000 %s leaves WebAssembly memory flat', ([, make]) => {
  for (let i = 0; i < 100; i++) make();
  const before = memory.bytes();
  for (let i = 0; i < 100_000; i++) make();
  expect([memory.bytes(), memory.instances()]).toEqual([before, 1]);
});

test('a lack of memory is a refusal, after which models and fits work', () => {
  const model = fit(speed, dist, { degree: 2 });
  const errors = model.standardErrors;
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('No memory.');
  });
  const many = wave(1e6);
  const random = seeded(1);
  const wide = Array.from({ length: 3000 }, () => Array.from({ length: 12 }, random.normal));
  expectRefusal(() => fit(many.x, many.y, { degree: 2, robust: 'huber' }), 'limit-exceeded', 'more memory');
  expectRefusal(() => fit(wide, many.y.slice(0, 3000), { degree: 4 }), 'limit-exceeded', 'more memory');
  grow.mockRestore();
  expect(model.coefficientIntervals()).toEqual(fit(speed, dist, { degree: 2 }).coefficientIntervals());
  expect(fit(speed, dist, { degree: 2 }).standardErrors).toEqual(errors);
});

test('errors that the core catches itself leave memory flat too', () => {
  // The degree is raised, one refusal at a time, until it can meet these.
  const through = [2, 4, 6].map((at) => ({ x: at, y: at, slope: 1 }));
  const level = speed.map((_, i) => (i % 2) / 10);
  const make = () => fit(speed, level, { degree: 'auto', through });
  expect(make().degree).toBeGreaterThanOrEqual(5);
  const before = memory.bytes();
  for (let i = 0; i < 5000; i++) make();
  expect(memory.bytes()).toBe(before);
});

test('after ten million points through a window, error and memory are what they were after a thousand', () => {
  const random = seeded(0);
  const stream = new StreamingFit({ degree: 3, window: 500 });
  const [times, values] = [new Float64Array(1000), new Float64Array(1000)];
  const sizes = [];
  for (let block = 0; block < 10_000; block++) {
    for (let i = 0; i < 1000; i++) {
      times[i] = 1.7e12 + 100 * (1000 * block + i);
      values[i] = Math.sin(times[i] / 2e4) + random.uniform();
      if (block % 10 === 0) stream.push(times[i], values[i]);
    }
    if (block % 10 !== 0) stream.push(times, values);
    if (block % 1111 !== 0) continue;
    expectSameModel(stream.model(), fit(times.slice(500), values.slice(500), { degree: 3 }), times.slice(500));
    sizes.push([memory.bytes(), JSON.stringify(stream).length]);
  }
  expect(sizes[9][0]).toBe(sizes[0][0]);
  expect(sizes[9][1]).toBeLessThan(2 * sizes[0][1]);
});

test.for([{}, { halfLife: 100 }, { span: 500 }])("a stream's state does not grow with its rows: %o", (mode) => {
  const stream = new StreamingFit({ degree: 3, ...mode });
  const block = wave(10_000).y;
  const sizes = Array.from({ length: 50 }, (_, k) => {
    stream.push(
      block.map((_, i) => 10_000 * k + i),
      block,
    );
    return JSON.stringify(stream).length;
  });
  expect(Math.max(...sizes.slice(25))).toBeLessThan(1.5 * Math.max(...sizes.slice(0, 25)));
});

test('50 million rows fit in under 64 MB of WebAssembly memory', () => {
  // Each x comes twice, with y one above and one below the curve, so the answer is known exactly.
  const n = 50_000_000;
  const [xs, ys] = [new Float64Array(n), new Float64Array(n)];
  for (let i = 0; i < n; i++) {
    xs[i] = (i >> 1) / 2 ** 20;
    ys[i] = 3 - 2 * xs[i] + 0.5 * xs[i] * xs[i] + (i & 1 ? 1 : -1);
  }
  const model = fit(xs, ys, { degree: 2 });
  expect(model.n).toBe(n);
  expectClose([...model.coefficients, model.rmse, model.score(xs, ys).rmse], [3, -2, 0.5, 1, 1], 1e-9);

  const [someX, someY] = [xs.subarray(0, 5e6), ys.subarray(0, 5e6)];
  expect(selectDegree(someX, someY, { maxDegree: 3 }).degree).toBe(2);
  expect(model.interval(someX).upper[5e6 - 1]).toBeGreaterThan(model.predict(someX)[5e6 - 1]);
  expectClose(fit(someX, someY, { degree: 2 }).diagnostics(someX, someY).durbinWatson, 4, 1e-6);
  expectClose(fit(someX, someY, { degree: 2, weights: someX }).coefficients, [3, -2, 0.5], 1e-9);
  expect(memory.bytes()).toBeLessThan(64e6);
});
