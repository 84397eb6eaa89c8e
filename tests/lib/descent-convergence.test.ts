import { Descent, fit } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { rowsOf, seeded, sequence, tables, wave } from './support/data.js';
import { expectClose, expectCurve, expectRefusal } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';

/** The loss over the optimal loss, once it is within 1% or after 200 epochs. */
function finalRatio(descent: Descent, batchSize = 8): number {
  const epoch = Math.ceil(descent.n / batchSize);
  for (let passes = 0; passes < 200 && !(descent.loss <= 1.01 * descent.optimalLoss); passes++) descent.step(epoch);
  return descent.loss / descent.optimalLoss;
}

const units = [
  { from: 0, to: 1, mean: 0, size: 1 },
  { from: 1.7e12, to: 1.7e12 + 8.64e7, mean: 0, size: 1e9 },
  { from: 1e-9, to: 5e-9, mean: 0, size: 1e-12 },
  { from: 30_000, to: 34_000, mean: 300, size: 1 },
  { from: 1990, to: 2025, mean: 1e6, size: 1 },
];

describe('with defaults, descent comes within 1% of the optimal loss in 200 epochs', () => {
  test.for([30, 100, 1000, 100_000])('on %d rows, at degrees 1 to 15, in any units', (n) => {
    const misses = sequence(15, (k) => k + 1).flatMap((degree) =>
      (n > 1000 ? [units[degree % 5]] : units).flatMap(({ from, to, mean, size }, seed) => {
        const { x, y } = wave(n, degree + 100 * seed, from, to);
        const scaled = y.map((value) => mean + size * value);
        const descent = new Descent(x, scaled, { degree, seed });
        expectClose(descent.optimalLoss, fit(x, scaled, { degree }).rmse ** 2 / 2, 1e-8);
        const ratio = finalRatio(descent);
        return ratio <= 1.01 ? [] : [{ degree, from, mean, ratio }];
      }),
    );
    expect(misses).toEqual([]);
  });

  test.for(['lognormal x', 'two clusters', 'one far x', 'a large mean in y', 'ADC counts'])('on %s', (name) => {
    for (const n of [30, 2000]) {
      const { x, y, degree } = makeKind(name, n);
      expect(finalRatio(new Descent(x, y, { degree }))).toBeLessThanOrEqual(1.01);
    }
  });

  test.for([
    {},
    { interactions: false },
    { ridge: 0.1 },
    { ridge: 1e4 },
    { batchSize: 1 },
    { optimizer: 'momentum' },
    { optimizer: 'adam' },
  ])('on several inputs with %o', (options) => {
    const { a, b, flag, y } = tables.surface;
    for (const size of [1e-6, 1, 1e6]) {
      const descent = new Descent(
        rowsOf(a, b, flag),
        y.map((value) => size * value),
        { degree: 2, ...options },
      );
      expect(finalRatio(descent, options.batchSize), `y × ${size}`).toBeLessThanOrEqual(1.01);
    }
  });
});

test.for([1e-180, 1e180])('the curve is found where squares of y leave the range of doubles: %d', (size) => {
  const { x, y } = wave(200);
  const descent = new Descent(
    x,
    y.map((value) => size * value),
    { degree: 4 },
  );
  expect(descent.step(5000).status).not.toBe('diverged');
  expectCurve(
    descent.predict(x).map((value) => value / size),
    fit(x, y, { degree: 4 }).predict(x),
    0.01,
  );
});

describe('status', () => {
  const { x, y } = wave(60, 0, 0, 10);

  test("is 'converged' only at the optimum, and 'running' again once that moves", () => {
    const descent = new Descent(x, y, { degree: 3 });
    expect(descent.step().status).toBe('running');
    expect(descent.step(200_000).status).toBe('converged');
    expect(descent.loss / descent.optimalLoss).toBeLessThan(1.01);
    descent.push([3, 4], [20, 20]);
    expect(descent.progress.status).toBe('running');
  });

  test('a full batch in the orthogonal basis lands on the optimum in one step', () => {
    const descent = new Descent(x, y, { degree: 7, batchSize: 'full' });
    descent.step();
    expectCurve(descent.predict(x), fit(x, y, { degree: 7 }).predict(x));
  });

  test.for(['sgd', 'momentum'])(
    "a bad rate ends %s as 'diverged', with finite parameters, until they are set",
    (optimizer) => {
      const descent = new Descent(x, y, { degree: 5, basis: 'raw', learningRate: 0.01, optimizer });
      const end = descent.step(10_000);
      const { parameters } = descent;
      expect(end.status).toBe('diverged');
      expect([...parameters, ...descent.coefficients].every(Number.isFinite)).toBe(true);
      expect(descent.loss).not.toBeNaN();
      expect([descent.step(5).step, descent.parameters]).toEqual([end.step, parameters]);
      descent.parameters = descent.optimalParameters;
      expect(descent.progress.status).not.toBe('diverged');
    },
  );

  test('the largest stable rate is the edge of divergence', () => {
    const options = { degree: 3, basis: 'scaled', batchSize: 'full', schedule: 'constant' } as const;
    const edge = new Descent(x, y, options).largestStableRate;
    const statusAt = (share: number) =>
      new Descent(x, y, { ...options, learningRate: share * edge }).step(50_000).status;
    expect([statusAt(0.98), statusAt(1.02)]).toEqual(['converged', 'diverged']);
  });
});

test('descent follows data that keep arriving, and new data restart the decay', () => {
  const random = seeded(2);
  const x = sequence(400, (i) => 1.7e12 + 1000 * i);
  const y = x.map((_, i) => Math.sin(i / 80) + 0.2 * random.normal());
  const descent = new Descent(x.slice(0, 10), y.slice(0, 10), { degree: 4 });
  for (let i = 10; i < 400; i++) {
    descent.step(5);
    descent.push(x[i], y[i]);
  }
  const fresh = new Descent(x, y, { degree: 4 });
  expectClose([descent.learningRate, descent.optimalLoss], [fresh.learningRate, fresh.optimalLoss]);
  expect(finalRatio(descent)).toBeLessThanOrEqual(1.01);
});

test('descent needs as many distinct x as fit does', () => {
  expectRefusal(() => new Descent([1, 1, 2], [1, 2, 3], { degree: 2 }), 'not-enough-data');
});
