import { fit, Model } from 'polyreg';
import { describe, expect, test, vi } from 'vitest';
import { Host } from '../../web/lib/wasm/host.js';
import { fixture, named, rowsOf, seeded, sequence, table } from './support/data.js';
import { exactFit, powers } from './support/exact.js';
import { expectAnswer, expectClose, expectCurve, expectInvalid } from './support/expect.js';
import { exactAnswer } from './support/hard-kinds.js';

// Each quicker way that the solver takes on some data must give the answer of the slow one.

describe('a pilot curve', () => {
  const curves = {
    'a polynomial of the degree': (t, degree) =>
      sequence(degree + 1, (k) => (-t) ** k / (k + 1)).reduce((a, b) => a + b),
    'a line': (t) => 3 * t,
    'an exponential far from 0': (t) => 1e4 + Math.exp(t),
    'a fast wave': (t, degree) => Math.cos(degree * Math.acos(2 * t - 1)),
  };

  test.for(Object.entries(curves))('leaves %s exact', ([name, curve]) => {
    const random = seeded(name.length);
    for (const noise of [1e-4, 1e-6, 1e-11, 0]) {
      for (const degree of [1, 3, 7, 11]) {
        const [from, width] = random.pick([
          [0, 10],
          [-1, 2],
          [5, 10],
        ]);
        const t = sequence(random.integer(2049, 2600), () => random.uniform());
        const x = t.map((share) => from + width * share);
        const y = t.map((share) => curve(share, degree) + noise * random.normal());
        const weights = random.uniform() < 0.3 ? t.map(() => random.decades(-1, 1)) : undefined;
        const answer = exactAnswer({ x, y, degree, weights });
        expectAnswer(fit([...x, 1], [...y, null], { degree, weights: weights && [...weights, 1] }), answer);
      }
    }
  });

  test.for([1.02, 1.2, 3])('is not trusted for a row that the sample missed, at %d times its range', (far) => {
    const random = seeded(5);
    const x = sequence(6000, (i) => (i === 4321 ? 10 * far : random.uniform(0, 10)));
    const y = x.map((value) => 1 + value / 7 - value ** 2 / 30);
    expectAnswer(fit(x, y, { degree: 8 }), exactAnswer({ x, y, degree: 8 }));
    y[4321] += 5;
    expectAnswer(fit(x, y, { degree: 8 }), exactAnswer({ x, y, degree: 8 }));
  });
});

test('split arithmetic gives a small table the last digit of each coefficient', () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed);
    const degree = random.integer(1, 8);
    const [from, noise] = [random.pick([-5, 0, 20, 2000]), random.decades(-7, 1)];
    const x = sequence(random.integer(degree + 10, 256), () => from + random.uniform(0, 10));
    const y = x.map((value) => 2 + Math.sin((value - from) / 3) + noise * random.normal());
    const weights = seed % 3 === 0 ? x.map(() => random.decades(-2, 2)) : undefined;
    const exact = exactFit([x], y, powers(degree), weights);
    expectClose(fit(x, y, { degree, weights }).coefficients, exact.coefficients, 1e-15, 0, `seed ${seed}`);
  }
});

test('a short series is exact, and shows to the last bit what its saved model does', () => {
  const shown = ({ resident: _, ...fields }: Model) => fields;
  for (let seed = 0; seed < 300; seed++) {
    const random = seeded(seed);
    const degree = random.integer(1, 10);
    const [from, width] = random.pick([
      [-1, 2],
      [0, 1e-7],
      [1990, 30],
      [1.7e12, 6e4],
    ]);
    const [level, unit, noise] = [random.pick([0, 1, 1e6]), random.decades(-20, 20), random.decades(-5, 1)];
    const rows = degree + 2 + Math.floor(random.decades(0, seed % 10 === 0 ? 3.3 : 2));
    const t = sequence(rows, () => random.uniform());
    const x = t.map((share) => from + width * share);
    const y = t.map((share) => unit * (level + Math.exp(share) + noise * random.normal()));
    const model = fit([...x, null], [...y, 0], { degree });
    expectAnswer(model, exactAnswer({ x, y, degree }));
    const saved = Model.fromJSON(model.toJSON());
    expect(shown(saved), `seed ${seed}`).toEqual(shown(model));
    expect(x.map(model.predict)).toEqual([...saved.predict(x)]);
  }
});

test.for([0.1, 1e-6, 0])('moments in double-double solve 55 ill-conditioned terms, with noise %d', (noise) => {
  const random = seeded(3);
  // Few binary digits keep the exact solver quick.
  const columns = sequence(2, () => sequence(400, () => Math.round(32 * random.normal()) / 32));
  const rows = rowsOf(...columns);
  const y = rows.map(([a, b]) => a * b - b ** 3 / 4 + noise * random.normal());
  const weights = rows.map((_, i) => 1 + (i % 3));
  const model = fit(rows, y, { degree: 9, weights });
  const exact = exactFit(columns, y, model.terms, weights);
  const at = rows.slice(0, 20);
  expectCurve(
    model.predict(at),
    at.map((row) => exact.predict(...row)),
  );
  expectClose(model.coefficients, exact.coefficients, 1e-8, 1e-13, 'coefficients');
  expectClose(model.standardErrors, exact.standardErrors, 1e-8, 1e-13, 'standardErrors');
});

// Copies of the rows leave the robust curve and its scale as they were, and make a table large enough for those steps.
test.for(named(fixture('r/rlm.json')))("Newton's steps reach MASS::rlm: %s", ([, expected], { skip }) => {
  const columns = named(table(expected.data, skip));
  const copies = 1 + 2 * Math.ceil(500 / columns[0][1].length);
  const repeated = (values) => sequence(copies, () => values).flat();
  const { weights } = expected.options;
  const model = fit(Object.fromEntries(columns.map(([name, values]) => [name, repeated(values)])), {
    ...expected.options,
    weights: Array.isArray(weights) ? repeated(weights) : weights,
  });
  expectClose(model.predict(model.inputs.length === 1 ? expected.at.flat() : expected.at), expected.fitted, 1e-6);
  expectClose(model.residualStandardError, expected.scale, 1e-6, 0, 'scale');
});

test.for([5, 1e12])("a large Huber fit meets Huber's equations, with outliers of %d", (outlier) => {
  const random = seeded(2);
  const x = sequence(3001, () => random.uniform(0, 10));
  const y = x.map((value, i) => 1 + value / 2 + 0.2 * random.normal() + (i % 20 === 7 ? outlier : 0));
  const model = fit(x, y, { degree: 2, robust: 'huber' });
  const residuals = x.map((value, i) => y[i] - model.predict(value));
  const scale = residuals.map(Math.abs).sort((a, b) => a - b)[1500] / 0.6745;
  const weights = residuals.map((residual) => Math.min(1, (1.345 * scale) / Math.abs(residual)));
  expectClose(model.residualStandardError, scale, 1e-9);
  expectClose(model.coefficients, exactFit([x], y, powers(2), weights).coefficients, 0, 1e-8 * scale);
});

describe('a single prediction', () => {
  test('is exactly that of an array', () => {
    const random = seeded(4);
    const x = sequence(40, () => random.uniform(-3, 9));
    const y = x.map(random.normal);
    const at = [...x, 0, 1e200, -1e308, Number.NaN];
    for (const degree of [0, 1, 2, 5, 12]) {
      const model = fit(x, y, { degree });
      expect(at.map(model.predict)).toEqual([...model.predict(at)]);
      expect(at.map(Model.fromJSON(model.toJSON()).predict)).toEqual([...model.predict(at)]);
      expectInvalid(() => model.predict(Number.POSITIVE_INFINITY), 'infinite');
    }
  });

  test('rebuilds no model, however many take turns', () => {
    const models = sequence(5000, (k) => fit([0, 1, 2, 3], [0, k, 4 * k, 9 * k], { degree: 2 }));
    const fetch = vi.spyOn(Host.prototype, 'fetch');
    const predictions = models.map((model) => model.predict(2));
    expect(fetch).not.toHaveBeenCalled();
    fetch.mockRestore();
    expectClose(
      predictions,
      models.map((_, k) => 4 * k),
      1e-14,
    );
  });
});

test('large tables of records are read alike by every loop', () => {
  const names = sequence(12, (k) => `field${k}`);
  const x = sequence(4100, (i) => i % 97);
  const records = x.map((value, i) =>
    i === 9 ? null : Object.fromEntries([['x', value], ...names.map((name, k) => [name, i === 5 ? '' : k * value])]),
  );
  names.forEach((name, k) => {
    const accessor = new Function('row', `return row?.${name}`);
    for (const y of [name, accessor]) {
      const model = fit(records, { x: 'x', y, degree: 1 });
      expectClose([model.skipped, ...model.coefficients], [2, 0, k], 0, 1e-12);
    }
  });
});

describe('columns that fits of records reuse', () => {
  const records = (rows: number, make: (i: number) => unknown) => sequence(rows, (i) => ({ x: make(i), y: 3 * i + 1 }));

  test('keep no row or kind of an earlier table', () => {
    const dated = records(9000, (i) => new Date(i));
    expect(fit(dated, { degree: 1 }).kinds.inputs).toEqual(['date']);
    const gappy = records(5000, (i) => (i % 2 ? undefined : i));
    const model = fit(gappy, { degree: 1 });
    expect([model.kinds, model.n, model.coefficients]).toEqual([{ inputs: ['number'], y: 'number' }, 2500, [1, 3]]);
  });

  test('are not lent twice when an accessor fits', () => {
    const rows = records(5000, (i) => i);
    const slopeOfInner = () => fit(rows, { x: 'y', y: 'x', degree: 1 }).coefficients[1];
    const y = (row, i: number) => (i % 2500 === 1 ? row.y * 3 * slopeOfInner() : row.y);
    expectClose(fit(rows, { x: 'x', y, degree: 1 }).coefficients, [1, 3], 1e-12);
  });

  test("are never the caller's own", () => {
    const weights = new Float64Array(5000).fill(2);
    const rows = records(5000, (i) => i);
    for (let round = 0; round < 3; round++) fit(rows, { degree: 1, weights });
    expect(new Set(weights)).toEqual(new Set([2]));
  });
});
