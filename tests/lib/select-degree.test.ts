import { fit, selectDegree } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { dist, evenly, fixture, named, rowsOf, seeded, sequence, speed, tables, total, wave } from './support/data.js';
import { expectClose, expectCurve, expectInvalid, expectRefusal } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';

const column = (scores, name: string) => scores.map((entry) => entry[name]);
const criteria = ['cv', 'loo', 'aic', 'bic'] as const;

describe.for(named(fixture('r/curves.json').scores))('R: %s', ([, expected]) => {
  test.for(['loo', 'aic', 'bic'])('%s', (criterion) => {
    const data = tables[expected.data];
    const { degree, model, scores } = selectDegree(data, { ...expected.options, criterion });
    const compared = scores.filter((entry) => expected.degree.includes(entry.degree));
    expectClose(column(compared, 'score'), expected[criterion]);
    expectClose(column(compared, 'trainingRmse'), expected.trainingRmse);
    expect(degree).toBe(expected.degree[expected[criterion].indexOf(Math.min(...expected[criterion]))]);
    const { maxDegree, ...options } = expected.options;
    expectClose(model.coefficients, fit(data, { ...options, degree }).coefficients, 1e-9);
  });
});

test.for(named(fixture('sklearn/answers.json').crossValidation))('scikit-learn, given folds: %s', ([, expected]) => {
  const { degree, scores } = selectDegree(tables[expected.data], expected.options);
  expect(column(scores, 'degree')).toEqual(expected.scores.map((_, k) => k));
  expectClose(column(scores, 'score'), expected.scores);
  expectClose(column(scores, 'standardError'), expected.errors);
  expect(degree).toBe(expected.degree);
});

test.for(['sorted timestamps', 'lognormal x', 'two clusters', 'one far x', 'a large mean in y', 'huge y'])(
  'cross-validation equals refitting each fold: %s',
  (name) => {
    const { x, y } = makeKind(name, 3000);
    const folds = x.map((_, i) => i % 3);
    for (const { degree, score } of selectDegree(x, y, { folds, maxDegree: 5 }).scores) {
      const errors = [0, 1, 2].map((fold) => {
        const model = fit(x, y, { degree, weights: folds.map((own) => Number(own !== fold)) });
        return model.score(x, y, { weights: folds.map((own) => Number(own === fold)) }).rmse;
      });
      expectClose(score, Math.hypot(...errors) / Math.sqrt(3), 1e-6, 0, `degree ${degree}`);
    }
  },
);

test("the defaults are 10-fold 'cv', seed 0 and degree 10, and `degree: 'auto'` uses them", () => {
  const { x, y } = wave(200);
  const chosen = selectDegree(x, y);
  expect(chosen.scores).toEqual(selectDegree(x, y, { criterion: 'cv', folds: 10, seed: 0, maxDegree: 10 }).scores);
  expect(chosen.scores).not.toEqual(selectDegree(x, y, { seed: 1 }).scores);
  expect(fit(x, y, { degree: 'auto' }).coefficients).toEqual(chosen.model.coefficients);
  expect(chosen.model.degree).toBe(chosen.degree);
});

test('as many folds as rows is leave-one-out', () => {
  const scores = (options) => column(selectDegree(speed, dist, { maxDegree: 4, ...options }).scores, 'score');
  expectClose(scores({ folds: 50 }), scores({ criterion: 'loo' }));
});

test('folds may name a field, and its numbers need not be consecutive', () => {
  const fold = speed.map((_, i) => i % 5);
  const byField = selectDegree(
    { speed, dist, batch: fold.map((k) => 10 * k + 3) },
    { x: 'speed', y: 'dist', folds: 'batch' },
  );
  expectClose(column(byField.scores, 'score'), column(selectDegree(speed, dist, { folds: fold }).scores, 'score'));
});

test('the default recovers a true quadratic in at least 95 of 100 samples', () => {
  const x = evenly(-3, 3, 50);
  const hits = sequence(100, (seed) => {
    const random = seeded(seed);
    return Number(
      selectDegree(
        x,
        x.map((v) => 2 - 0.5 * v + 0.8 * v * v + 0.5 * random.normal()),
      ).degree === 2,
    );
  });
  expect(total(hits)).toBeGreaterThanOrEqual(95);
});

describe.for(criteria)('%s', (criterion) => {
  test.for([0, 1, 3])('rounding errors tie, so exact data of degree %d give that degree', (degree) => {
    for (const n of [40, 5000]) {
      const x = evenly(0.1, 7.3, n);
      expect(
        selectDegree(
          x,
          x.map((v) => 1e3 + 0.7 * v ** degree),
          { criterion },
        ).degree,
      ).toBe(degree);
    }
  });

  test('few rows or few distinct x lower the highest degree', () => {
    const few = selectDegree([1, 2, 3, 4, 5], [1.1, 3.9, 9.2, 15.8, 25.1], { criterion });
    expect(few.scores.length).toBeLessThanOrEqual(4);
    expect(few.degree).toBeGreaterThan(0);
    const levels = selectDegree(
      speed.map((_, i) => i % 3),
      dist,
      { criterion },
    );
    expect(column(levels.scores, 'degree')).toEqual([0, 1, 2]);
    expect(column([...few.scores, ...levels.scores], 'score').every(Number.isFinite)).toBe(true);
  });

  test('conditioning lowers the highest degree', () => {
    const { x, y } = wave(200);
    const { scores, model } = selectDegree([...x, 1e5], [...y, 0], { criterion });
    expect(scores.length).toBeGreaterThan(2);
    expect(model.rmse).toBeLessThan(1);
  });

  test('skipped and zero-weight rows change nothing', () => {
    const { x, y } = wave(60);
    const dirty = selectDegree([null, 50, ...x], [1, 1e6, ...y], { criterion, weights: [1, 0, ...x.map(() => 1)] });
    expectClose(column(dirty.scores, 'score'), column(selectDegree(x, y, { criterion }).scores, 'score'));
    expect(dirty.model.skipped).toBe(1);
  });

  test('a 0/1 column does not stop the search', () => {
    const { a, c, flag } = tables.surface;
    const y = a.map((value, i) => value ** 2 + flag[i] + 0.01 * c[i]);
    const { model } = selectDegree({ flag, a }, y, { criterion, maxDegree: 3 });
    expectCurve(model.predict({ flag, a }), y, 0.01);
  });
});

test('many inputs lower the highest degree', () => {
  const random = seeded(3);
  const rows = rowsOf(...sequence(12, () => sequence(300, random.normal)));
  const { degree, scores } = selectDegree(
    rows,
    rows.map((row) => row[0] * row[1] + 0.1 * random.normal()),
  );
  expect([degree, scores.length]).toEqual([2, 3]);
});

test('bad options are refused', () => {
  const bad = {
    criterion: ['AIC', 1],
    folds: [1, 2.5, [0, 1], speed.map(() => 0)],
    maxDegree: [-1, 1.5],
    seed: [0.5, 'a'],
    degree: [2],
    terms: [[[0]]],
  };
  for (const [name, values] of named(bad)) {
    for (const value of values) expect(() => selectDegree(speed, dist, { [name]: value })).toThrow(name);
  }
  expectInvalid(() => selectDegree(speed, dist, { maxdegree: 3 }), 'maxDegree');
  expectRefusal(() => selectDegree([], []), 'not-enough-data');
});
