import { Descent, expand } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { evenly, rowsOf, sequence, tables, total, wave } from './support/data.js';
import { expectClose, expectCurve, expectInvalid } from './support/expect.js';

describe('steps worked by hand on (1, 2), (2, 3), (3, 7)', () => {
  // At w = 0 the gradient is −(Σy, Σxy)/3 = (−4, −29/3). At w = (0.4, 29/30) it is (−5/3, −196/45).
  const line = (options = {}) =>
    new Descent([1, 2, 3], [2, 3, 7], {
      degree: 1,
      basis: 'raw',
      batchSize: 'full',
      learningRate: 0.1,
      schedule: 'constant',
      ...options,
    });
  const reached = (steps: number, options = {}) => {
    const descent = line(options);
    descent.step(steps);
    return descent.parameters;
  };

  test('the loss is RSS/(2n)', () => {
    const descent = line();
    expect(descent.parameters).toEqual([0, 0]);
    expectClose([descent.loss, descent.optimalLoss, descent.lossAt([1, 1])], [31 / 3, 1 / 4, 3 / 2], 1e-13);
    expectClose([...descent.gradient, ...descent.optimalParameters], [-4, -29 / 3, -1, 2.5], 1e-13);
    expectClose(descent.largestStableRate, 12 / (17 + Math.sqrt(265)), 1e-10);
  });

  test('SGD', () => expectClose([reached(1), reached(2)], [0.4, 29 / 30, 17 / 30, 631 / 450], 1e-14));

  test('momentum of 0.9', () => {
    expectClose(reached(2, { optimizer: 'momentum' }), [17 / 30 + 0.36, 631 / 450 + 0.87], 1e-14);
  });

  test("Adam's first step moves each parameter by the rate", () =>
    expectClose(reached(1, { optimizer: 'adam' }), [0.1, 0.1], 1e-8));

  test('ridge penalises the slope on the z-score', () => {
    // The variance of x is 2/3, so the penalty is λ × 2/3 × slope².
    const descent = line({ ridge: 3 });
    descent.parameters = [1, 1];
    expectClose([descent.loss, ...descent.gradient], [3 / 2 + 1 / 3, -1, -3 + 2 / 3], 1e-13);
    descent.step();
    expectClose(descent.parameters, [1.1, 1 + 7 / 30], 1e-14);
  });
});

const optimizers = {
  sgd: () => (gradient: number) => gradient,
  momentum() {
    let velocity = 0;
    return (gradient: number) => {
      velocity = 0.9 * velocity + gradient;
      return velocity;
    };
  },
  adam() {
    let [mean, square, step] = [0, 0, 0];
    return (gradient: number) => {
      [mean, square, step] = [0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient ** 2, step + 1];
      return mean / (1 - 0.9 ** step) / (Math.sqrt(square / (1 - 0.999 ** step)) + 1e-8);
    };
  },
};

describe.for(Object.entries(optimizers))('%s follows the textbook rule', ([optimizer, makeRule]) => {
  const { a, c, y } = tables.surface;

  test.for(['raw', 'standardized', 'scaled', 'chebyshev', 'legendre', 'hermite', 'orthogonal'])(
    'in the %s basis',
    (basis) => {
      for (const [x, batchSize, schedule] of [
        [a, 1, 'constant'],
        [a, 8, 'decay'],
        [rowsOf(a, c), 20, 'constant'],
        [a, 'full', 'decay'],
      ]) {
        const { values, columnCount } = expand(x, { degree: 2, basis });
        const descent = new Descent(x, y, { degree: 2, basis, optimizer, batchSize, schedule, learningRate: 0.004 });
        const rules = sequence(columnCount, makeRule);
        let w = rules.map(() => 0);
        for (let step = 0; step < 60; step++) {
          const rate = schedule === 'decay' ? 0.004 / (1 + descent.progress.epoch / 10) : 0.004;
          expectClose(descent.learningRate, rate, 1e-15);
          const { batch } = descent.step();
          const errors = batch.map((i) => total(w.map((weight, k) => weight * values[i * columnCount + k])) - y[i]);
          const gradient = (k: number) =>
            total(batch.map((i, j) => errors[j] * values[i * columnCount + k])) /
            (batchSize === 'full' ? 50 : batchSize);
          w = w.map((weight, k) => weight - rate * rules[k](gradient(k)));
        }
        expectClose(descent.parameters, w, 1e-10, 1e-13);
      }
    },
  );
});

describe('batches', () => {
  const { x, y } = wave(30);
  const batches = (descent: Descent, count: number) => sequence(count, () => descent.step().batch);

  test('hold 8 rows, visit each row once an epoch, and are reshuffled', () => {
    const descent = new Descent(x, y, { degree: 3 });
    expect(descent.progress).toEqual({ step: 0, epoch: 0, status: 'running', batch: [] });
    const [first, second] = [batches(descent, 4), batches(descent, 4)];
    expect(first.map((batch) => batch.length)).toEqual([8, 8, 8, 6]);
    for (const epoch of [first, second]) expect(epoch.flat().sort((i, j) => i - j)).toEqual(sequence(30, (i) => i));
    expect(second).not.toEqual(first);
    expect(descent.progress).toMatchObject({ step: 8, epoch: 2 });
  });

  test('depend only on the seed and the row count', () => {
    const order = (options) => batches(new Descent(x, y, { degree: 3, ...options }), 10);
    expect(order({ degree: 1, basis: 'scaled', optimizer: 'adam', seed: 0 })).toEqual(order({}));
    expect(order({ seed: 1 })).not.toEqual(order({}));
  });

  test('name input rows, so never a skipped one', () => {
    const descent = new Descent([1, null, 3, 4], [1, 2, 3, 5], { degree: 1, batchSize: 'full' });
    descent.push([null, 9], [1, 9]);
    expect([descent.n, descent.step().batch.toSorted()]).toEqual([4, [0, 2, 3, 5]]);
  });

  test.for([1, 8, 29])('of %d get the automatic rate min(1/L, b/n) / (1 + epoch/10)', (b) => {
    const { values } = expand(x, { degree: 9, basis: 'orthogonal' });
    const longest = Math.max(
      ...x.map((_, i) => total(values.slice(10 * i, 10 * i + 10).map((value) => value * value))),
    );
    const rate = Math.min((b * 29) / (30 * (b - 1) + (30 - b) * longest), b / 30);
    const descent = new Descent(x, y, { degree: 9, batchSize: b });
    expectClose(descent.learningRate, rate, 1e-9);
    descent.step(2 * Math.ceil(30 / b));
    expectClose(descent.learningRate, rate / 1.2, 1e-9);
  });
});

test.for(Object.keys(optimizers))('%s takes the same path however steps are grouped or watched', (optimizer) => {
  const { x, y } = wave(101);
  const [whole, pieces] = [0, 1].map(() => new Descent(x, y, { degree: 5, optimizer, seed: 7 }));
  whole.step(20_000);
  for (const count of [1, 0, 12, 13, 1, 473, 9500, ...Array(100).fill(100)]) {
    pieces.step(count);
    void [
      pieces.loss,
      pieces.gradient,
      pieces.learningRate,
      pieces.optimalParameters,
      pieces.lossAt([1, 2, 3, 4, 5, 6]),
    ];
    new Descent(y, x, { degree: 2 }).step(3);
  }
  expect([pieces.parameters, pieces.progress]).toEqual([whole.parameters, whole.progress]);
});

test.for(['raw', 'standardized', 'scaled', 'chebyshev', 'legendre', 'hermite', 'orthogonal'])(
  'in the %s basis, parameters, coefficients, predictions and loss describe one curve',
  (basis) => {
    const { x, y } = tables.bent;
    const descent = new Descent(x, y, { degree: 3, basis });
    const parameters = [0.5, -1, 2, 0.25];
    descent.parameters = parameters;
    const { values } = expand(x, { degree: 3, basis });
    const curve = x.map((_, i) => total(parameters.map((weight, k) => weight * values[4 * i + k])));
    parameters[0] = 99;
    expectCurve(descent.predict(x), curve);
    expectCurve(
      x.map((v) => total(descent.coefficients.map((weight, k) => weight * v ** k))),
      curve,
    );
    expectClose(descent.loss, total(curve.map((value, i) => (value - y[i]) ** 2)) / 60, 1e-11);
    expect(descent.predict(1)).toBeTypeOf('number');

    const grid = evenly(-2, 20, 12);
    const before = descent.predict(grid);
    descent.push([15, 20], [1, 2]);
    descent.push(-1, 0);
    expectCurve(descent.predict(grid), before);
  },
);

test('bad arguments are refused, and change nothing', () => {
  const { x, y } = wave(30);
  const bad = [
    { degree: 'auto' },
    { optimizer: 'rmsprop' },
    { batchSize: 0 },
    { learningRate: 0 },
    { schedule: 'cosine' },
    { basis: 'fourier' },
    { ridge: -1 },
    { seed: 0.5 },
  ];
  for (const options of bad) expectInvalid(() => new Descent(x, y, { degree: 1, ...options }), Object.keys(options)[0]);
  const [descent, untouched] = [0, 1].map(() => new Descent(x, y, { degree: 1 }));
  for (const count of [-1, 1.5, Infinity, '3']) expectInvalid(() => descent.step(count));
  for (const parameters of [[1], [1, Number.NaN], null]) {
    expectInvalid(() => Object.assign(descent, { parameters }), 'parameters');
    expectInvalid(() => descent.lossAt(parameters), 'parameters');
  }
  for (const args of [
    [
      [1, 2],
      [1, Infinity],
    ],
    [[[1, 2]], [1]],
  ])
    expectInvalid(() => descent.push(...args));
  expect([descent.step(9), descent.parameters]).toEqual([untouched.step(9), untouched.parameters]);
});

test('many pushes to a large descent keep the curve, and all count toward the optimum', () => {
  const { x, y } = wave(9000);
  const descent = new Descent(x.slice(0, 6000), y.slice(0, 6000), { degree: 3 });
  descent.step(500);
  const before = descent.predict(x);
  for (let row = 6000; row < 9000; row++) descent.push(x[row], y[row]);
  expect(descent.n).toBe(9000);
  expectCurve(descent.predict(x), before);
  expectClose(descent.loss, total(before.map((value, i) => (value - y[i]) ** 2)) / 18_000, 1e-10);
});

test('divergence is reported even when rows arrive between the steps', () => {
  const { x, y } = wave(200);
  const options = { degree: 2, batchSize: 'full', learningRate: 6, schedule: 'constant' };
  const descent = new Descent(x.slice(0, 100), y.slice(0, 100), options);
  // Each step multiplies the error by |1 − 6| = 5, so it passes 1e9 within 14 steps.
  for (let row = 100; row < 120; row++) {
    descent.step();
    descent.push(x[row], y[row]);
  }
  expect(descent.progress.status).toBe('diverged');
  expect(descent.loss).toBeLessThan(1e22);
});
