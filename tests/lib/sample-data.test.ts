import { fit, sampleData } from 'polyreg';
import { expect, test } from 'vitest';
import { evenly, total } from './support/data.js';
import { expectClose, expectInvalid } from './support/expect.js';

const sine = (x: number) => Math.sin(2 * Math.PI * x);

test.for([
  ['quadratic', (x) => 2 - 0.5 * x + 0.8 * x * x, -3, 3, 50, 0.5],
  ['wide-quadratic', (x) => 5 - 0.02 * x + 0.001 * x * x, -100, 100, 50, 2],
  ['cubic', (x) => 1 - 2 * x + 0.5 * x ** 3, -3, 3, 50, 0.8],
  ['wave', sine, 0, 1, 50, 0.25],
  ['cycle', sine, 0, 6, 120, 0.15],
  ['runge', (x) => 1 / (1 + 25 * x * x), -1, 1, 15, 0],
  ['jump', (x) => (x < 0 ? 0 : 1), -1, 1, 60, 0.05],
  ['flat', () => 0, 0, 1, 50, 1],
])('%s has its curve, range, size and noise', ([name, curve, from, to, n, noise]) => {
  const { x, truth } = sampleData(name);
  expectClose(x, evenly(from, to, n), 0, 1e-13);
  expectClose(truth, x.map(curve), 0, 1e-13);
  const many = sampleData(name, { n: 20_000 });
  expectClose(Math.sqrt(total(many.y.map((y, i) => (y - many.truth[i]) ** 2)) / 20_000), noise, 0.02);
  expectClose(sampleData(name, { noise: 0 }).y, truth, 0);
});

test.for([
  ['quadratic', [2, -0.5, 0.8]],
  ['wide-quadratic', [5, -0.02, 0.001]],
])("95% intervals cover %s's coefficients about 95 times in 100", ([name, truth]) => {
  const covered = Array.from({ length: 1000 }, (_, seed) => {
    const { x, y } = sampleData(name, { seed });
    return fit(x, y, { degree: 2 })
      .coefficientIntervals()
      .filter(({ lower, upper }, k) => lower < truth[k] && truth[k] < upper).length;
  });
  expectClose(total(covered) / 3000, 0.95, 0, 0.015);
});

test('random x are uniform, the noise is normal, and a longer sample starts with the shorter one', () => {
  const options = { spacing: 'random', from: 2, to: 6, seed: 4 } as const;
  const { x, y } = sampleData('flat', { ...options, n: 50_000 });
  const share = (values: Float64Array, below: number) => values.filter((value) => value < below).length / values.length;
  expectClose(
    [2, 3, 5, 6].map((edge) => share(x, edge)),
    [0, 0.25, 0.75, 1],
    0,
    0.01,
  );
  expectClose(
    [-2, 0, 1].map((edge) => share(y, edge)),
    [0.02275, 0.5, 0.84134],
    0,
    0.007,
  );
  expect(sampleData('flat', { ...options, n: 7 })).toMatchObject({ x: x.slice(0, 7), y: y.slice(0, 7) });
});

test('the seed decides the sample', () => {
  expect(sampleData('wave')).toEqual(sampleData('wave', { seed: 0 }));
  expect(sampleData('wave', { seed: 1 }).y).not.toEqual(sampleData('wave', { seed: 2 }).y);
  expect(sampleData('wave', { seed: 1 }).y).not.toEqual(sampleData('wave', { seed: 1 + 2 ** 32 }).y);
});

test('bad arguments are refused', () => {
  expectInvalid(() => sampleData('sine'), 'wave');
  for (const options of [
    { n: -1 },
    { n: 1.5 },
    { noise: -1 },
    { seed: 0.5 },
    { spacing: 'log' },
    { from: Number.NaN },
  ]) {
    expectInvalid(() => sampleData('wave', options), Object.keys(options)[0]);
  }
  expect(sampleData('wave', { n: 1 }).y[0]).not.toBeNaN();
});
