import fc from 'fast-check';
import { fit, StreamingFit } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { dist, rowsOf, seeded, sequence, speed, total, wave } from './support/data.js';
import { expectClose, expectCurve, expectInvalid, expectRefusal } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';
import { expectSameModel, pushInBlocks, throughJson } from './support/streams.js';

const modes = [{}, { window: 300 }, { span: 0.5 }, { halfLife: 100 }];
const start = 1.7e12;

function expectAgrees(options, x, y, first = 0) {
  const { window, span, ...shape } = options;
  const expected = fit(x.slice(first), y.slice(first), shape);
  for (const size of [1, 37, Infinity]) {
    expectSameModel(pushInBlocks(new StreamingFit(options), size, x, y).model(), expected, x.slice(first));
  }
}

describe('agrees with fit', () => {
  const { x, y } = wave(3000);

  test('on weeks of sorted timestamps', () => {
    const times = y.map((_, i) => start + 6e5 * i);
    const values = y.map((value, i) => value + Math.sin(i / 500));
    expectAgrees({ degree: 8 }, times, values);
    expectAgrees({ degree: 8, window: 500 }, times, values, 2500);
    expectAgrees({ degree: 8, span: 6e5 * 499.5 }, times, values, 2500);
  });

  test('when the first block has one x', () =>
    expectAgrees(
      { degree: 4 },
      x.map((v, i) => (i < 1100 ? 0.25 : v)),
      y,
    ));
  test('when x grows by twelve decades', () =>
    expectAgrees(
      { degree: 6 },
      x.map((_, i) => 1.01 ** i),
      y,
    ));
  test('when x is minute at first', () =>
    expectAgrees(
      { degree: 5 },
      x.map((v, i) => (i < 1100 ? v * 1e-200 : v)),
      y,
    ));
  test('when y is minute at first', () =>
    expectAgrees(
      { degree: 5 },
      x,
      y.map((v, i) => v * (i < 1100 ? 1e-170 : 1e170)),
    ));
  test('when a far x comes late', () => expectAgrees({ degree: 4 }, x.with(2990, 700), y));
  test('at degree 50', () => expectAgrees({ degree: 50 }, x, y));

  test.for([
    ['y', x, y.with(2499, 1e12)],
    ['x', x.with(2499, 1e12), y],
  ])('once a 1e12 spike in %s has left the window', ([, xs, ys]) => {
    expectAgrees({ degree: 3, window: 500 }, xs, ys, 2500);
  });

  test('at every moment of a sliding window', () => {
    const stream = new StreamingFit({ degree: 2, window: 130 });
    for (let i = 0; i < 700; i++) {
      stream.push(start + 1000 * i, y[i]);
      expect([stream.ready, stream.n]).toEqual([i >= 2, Math.min(i + 1, 130)]);
      const kept = sequence(stream.n, (k) => i + 1 - stream.n + k);
      const times = kept.map((k) => start + 1000 * k);
      if (i > 2)
        expectSameModel(
          stream.model(),
          fit(
            times,
            kept.map((k) => y[k]),
            { degree: 2 },
          ),
          times,
        );
    }
  });

  test('however the rows are split, looked at, saved and restored', () => {
    const shapes = fc.record({
      degree: fc.integer({ min: 0, max: 4 }),
      window: fc.constantFrom(undefined, 60, 257, 1500),
    });
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 2 }), shapes, (seed, inputs, options) => {
        const random = seeded(seed);
        const n = random.integer(60, 2500);
        const rows = sequence(n, (i) => [start + 250 * i, random.normal()].slice(0, inputs));
        const weights = rows.map(() => random.uniform(0.1, 2));
        let stream = new StreamingFit(options);
        for (let i = 0, end = 0; i < n; i = end) {
          end = i + Math.floor(random.decades(0, 3));
          stream.push(rows.slice(i, end), y.slice(i, Math.min(end, n)), weights.slice(i, end));
          if (random.uniform() < 0.3 && i > 30) stream.model();
          if (random.uniform() < 0.3) stream = StreamingFit.fromJSON(throughJson(stream));
        }
        const kept = (values) => values.slice(0, n).slice(-(options.window ?? n));
        expectSameModel(
          stream.model(),
          fit(kept(rows), kept(y), { degree: options.degree, weights: kept(weights) }),
          kept(rows),
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('span', () => {
  test('keeps the rows at or within its distance of the greatest x, in whatever order they came', () => {
    const random = seeded(1);
    const x = sequence(2000, (i) => i + random.integer(-150, 150));
    const y = x.map((value) => Math.sin(value / 90) + random.normal());
    const kept = (values: number[]) => values.filter((_, i) => x[i] >= Math.max(...x) - 200);
    for (const size of [1, 64, Infinity]) {
      const stream = pushInBlocks(new StreamingFit({ degree: 3, span: 200 }), size, x, y);
      expectSameModel(stream.model(), fit(kept(x), kept(y), { degree: 3 }), kept(x));
    }
  });

  test('empties after a gap, and fills again', () => {
    const stream = new StreamingFit({ degree: 1, span: 10 });
    stream.push([1, 2, 3, 100], [5, 5, 5, 1]);
    expect([stream.ready, stream.n]).toEqual([false, 1]);
    stream.push(110, 21);
    expectClose(stream.model().coefficients, [-199, 2], 1e-12);
  });
});

describe('halfLife', () => {
  test.for([3, 50, 1e4])('%d gives the curve of a fit weighted by 2^(−age/halfLife)', (halfLife) => {
    const { x, y } = makeKind('sorted timestamps', 5000);
    const own = y.map((_, i) => 1 + (i % 3));
    const weights = own.map((weight, i) => weight * 2 ** ((i - 4999) / halfLife));
    const recent = x.slice(-Math.min(5000, 10 * halfLife));
    const expected = fit(x, y, { degree: 3, weights }).predict(recent);
    for (const size of [1, 700, Infinity]) {
      expectCurve(
        pushInBlocks(new StreamingFit({ degree: 3, halfLife }), size, x, y, own)
          .model()
          .predict(recent),
        expected,
        1e-8,
      );
    }
  });

  test('has the range of the rows that still count as its domain', () => {
    const { x, y } = wave(450);
    const domainOf = (halfLife, xs) =>
      pushInBlocks(new StreamingFit({ degree: 1, halfLife }), 7, xs, y).model().domain[0];
    expect(domainOf(600, x)).toEqual([Math.min(...x), Math.max(...x)]);
    expectClose(
      domainOf(
        5,
        x.map((_, i) => i),
      ),
      [449 - 75, 449],
      0,
      (end) => (end ? 0 : 26),
    );
  });

  test('stays right after 20,000 half-lives of growing x', () => {
    const { x, y } = makeKind('sorted timestamps', 400_000);
    const weights = sequence(4000, (i) => 2 ** ((i - 3999) / 20));
    const expected = fit(x.slice(-4000), y.slice(-4000), { degree: 6, weights });
    const model = pushInBlocks(new StreamingFit({ degree: 6, halfLife: 20 }), 1000, x, y).model();
    expectCurve(model.predict(x.slice(-200)), expected.predict(x.slice(-200)), 1e-8);
  });

  test.for([
    [10, 'sorted'],
    [10, 'random'],
    [40, 'sorted'],
    [1000, 'sorted'],
  ] as const)('%d, on %s x: 95%% bands cover 95%% of the time', ([halfLife, order]) => {
    const random = seeded(halfLife);
    const trials = sequence(1500, () => {
      const x = sequence(400, (i) => (order === 'sorted' ? i : random.uniform(0, 500)));
      const stream = new StreamingFit({ degree: 2, halfLife });
      stream.push(
        x,
        x.map((value) => 3 + value / 100 + random.normal()),
      );
      const model = stream.model();
      const holds = ({ lower, upper }, value: number) => Number(lower < value && value < upper);
      return [holds(model.interval(400), 7), holds(model.interval(400, { kind: 'prediction' }), 7 + random.normal())];
    });
    expectClose(
      [0, 1].map((k) => total(trials.map((trial) => trial[k])) / 1500),
      [0.95, 0.95],
      0,
      0.025,
    );
  });
});

describe.for(modes)('with %o', (mode) => {
  const { x, y } = wave(2000);
  const filled = (options = {}) => pushInBlocks(new StreamingFit({ degree: 3, ...mode, ...options }), 333, x, y);

  test('a rejected push changes nothing', () => {
    const stream = filled({ missing: 'error' });
    const before = JSON.stringify(stream);
    const many = wave(40_000, 1);
    const rejected = [
      [Infinity, 1],
      [1, 'abc'],
      [1, null],
      [1, 1, -1],
      [1],
      [[1, 2], 3],
      [[1, 2], [1]],
      [[[1, 2]], [1]],
      [[1], [1], [1, 1]],
      [many.x, many.y.with(39_999, Infinity)],
      [many.x.with(39_999, null), many.y],
      [many.x, many.y, many.x.with(39_999, -1)],
    ];
    for (const args of rejected) expectInvalid(() => stream.push(...args));
    expect(JSON.stringify(stream)).toBe(before);
    expectSameModel(stream.model(), filled().model(), x);
  });

  test('a rejected first push does not fix the number of inputs', () => {
    const stream = new StreamingFit({ degree: 1, ...mode });
    expectInvalid(() =>
      stream.push(
        [
          [1, 2],
          [3, Infinity],
        ],
        [1, 2],
      ),
    );
    stream.push([], []);
    stream.push([0.1, 0.2], [1, 2]);
    expect(stream.model().inputs).toEqual(['x']);
  });

  test('missing rows are counted, and neither they nor rows of weight 0 take a place', () => {
    const stream = filled();
    stream.push(0.5, null);
    stream.push([Number.NaN, 1e9], [1, 1e9], [1, 0]);
    expect(stream.model().skipped).toBe(2);
    expectCurve(stream.model().predict(x), filled().model().predict(x), 1e-8);
  });

  test('a model does not change with later pushes', () => {
    const stream = filled();
    const model = stream.model();
    stream.push(x, x);
    expect(model.standardErrors).toEqual(filled().model().standardErrors);
  });

  test('saved state carries on as the original does, and shares nothing with it', () => {
    const stream = filled();
    const saved = stream.toJSON();
    const text = JSON.stringify(saved);
    const restored = StreamingFit.fromJSON(JSON.parse(text));
    for (const each of [stream, restored]) each.push(x.slice(0, 150), y.slice(50, 200));
    expectSameModel(restored.model(), stream.model(), x);
    expect(JSON.stringify(saved)).toBe(text);
  });

  test('an empty stream is not ready, and can be saved', () => {
    const stream = StreamingFit.fromJSON(throughJson(new StreamingFit({ degree: 0, ...mode })));
    expect([stream.ready, stream.n]).toEqual([false, 0]);
    expectRefusal(() => stream.model(), 'not-enough-data');
    stream.push(new Date(5), '7');
    expect([stream.ready, stream.model().coefficients]).toEqual([true, [7]]);
  });
});

test('a point of several inputs is an array or an object, matched by name', () => {
  const [byName, byPlace] = [0, 1].map(() => new StreamingFit({ degree: 1 }));
  const other = speed.map((_, i) => i % 7);
  speed.forEach((value, i) => {
    byName.push(i % 2 ? { other: other[i], speed: value } : { speed: value, other: other[i] }, dist[i]);
    byPlace.push([value, other[i]], dist[i]);
  });
  for (const stream of [byName, byPlace])
    expectSameModel(stream.model(), fit({ speed, other }, dist, { degree: 1 }), rowsOf(speed, other));
  expect(byName.model().inputs).toEqual(['speed', 'other']);
});

test('bad options are refused', () => {
  const bad = [
    { window: 0 },
    { window: 2.5 },
    { window: 2 },
    { span: 0 },
    { halfLife: -1 },
    { degree: 'auto' },
    { ridge: 'auto' },
    { robust: 'huber' },
  ];
  for (const options of bad) expectInvalid(() => new StreamingFit({ degree: 2, ...options }), Object.keys(options)[0]);
  expectInvalid(() => new StreamingFit(), 'degree');
});
