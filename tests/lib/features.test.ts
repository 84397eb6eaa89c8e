import { conditionNumber, Descent, expand, fit, selectDegree, termCount, textbookFit } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { dist, evenly, fixture, named, rowsOf, sequence, speed, tables, total } from './support/data.js';
import { chebyshevCondition } from './support/exact.js';
import { expectClose, expectCurve, expectInvalid, expectMembers, largest } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';

const answers = fixture('sklearn/answers.json');
const grid = evenly(0, 10, 100);

test('termCount is C(p + d, d), 1 + pd without interactions, and a sum of binomials when distinct', () => {
  expect([termCount(1, 0), termCount(2, 2), termCount(10, 5), termCount(20, 5), termCount(100, 10)]).toEqual([
    1, 6, 3003, 53130, 46897636623981,
  ]);
  expect(termCount(20, 5, { interactions: false })).toBe(101);
  expect([termCount(4, 2, { interactions: 'distinct' }), termCount(3, 9, { interactions: 'distinct' })]).toEqual([
    11, 8,
  ]);
  for (const [inputs, degree] of [
    [0, 1],
    [1.5, 1],
    [2, -1],
    ['2', 1],
    [2, undefined],
  ])
    expectInvalid(() => termCount(inputs, degree));
});

describe('expand', () => {
  test.for(answers.expansions)('follows PolynomialFeatures: $options', ({ rows, options, terms, values }) => {
    expect(expand(rows, options)).toMatchObject({
      terms,
      values: Float64Array.from(values),
      rowCount: 2,
      columnCount: terms.length,
    });
    expect(termCount(rows[0].length, options.degree, { interactions: options.interactions })).toBe(terms.length);
  });

  test("lists each input's own powers in turn, and may leave out the constant", () => {
    expect(expand({ a: [3], b: [4] }, { degree: 3, interactions: false, intercept: false })).toMatchObject({
      values: Float64Array.of(3, 9, 27, 4, 16, 64),
      termNames: ['a', 'a^2', 'a^3', 'b', 'b^2', 'b^3'],
    });
    expect([...expand([[3, 4]], { degree: 2 }).values]).toEqual([1, 3, 4, 9, 12, 16]);
  });

  test('keeps the place of a row with a missing value', () => {
    const { values, rowCount } = expand([0, null, 4], { degree: 1, basis: 'scaled', intercept: false });
    expect(rowCount).toBe(3);
    expectClose(values, [-1, null, 1]);
  });

  test.for([
    ['timestamps and counts', rowsOf(tables.clock.time, tables.clock.adc), 3],
    ['one far x', makeKind('one far x', 200).x, 5],
    ['degree 40', grid, 40],
  ])('the orthogonal basis has QᵀQ = nI: %s', ([, x, degree]) => {
    const { values, rowCount, columnCount } = expand(x, { degree, basis: 'orthogonal' });
    const product = (j: number, k: number) =>
      total(sequence(rowCount, (i) => values[i * columnCount + j] * values[i * columnCount + k]));
    const matrix = (entry) => sequence(columnCount, (j) => sequence(columnCount, (k) => entry(j, k)));
    expectClose(
      matrix(product),
      matrix((j, k) => (j === k ? rowCount : 0)),
      0,
      1e-9 * rowCount,
    );
  });
});

describe.for(named(answers.bases))('NumPy: the %s basis', ([basis, expected]) => {
  const { x, y } = tables.bent;
  const options = { degree: 4, basis };

  test('values and condition number', () => {
    expectClose(expand(x, options).values.slice(0, 15), expected.firstRows, 1e-11);
    expectClose(conditionNumber(x, options), expected.condition);
  });

  test.for(['normal-equations', 'qr', 'svd'])('textbookFit by %s', (solver) => {
    const model = fit(x, y, { degree: 4 });
    const textbook = textbookFit(x, y, { ...options, solver });
    expectMembers(textbook, { parameters: expected.parameters, coefficients: model.coefficients, rmse: model.rmse });
    expectCurve(textbook.fitted, model.predict(x));
  });

  test('spans the same surface for several inputs', () => {
    const { a, b, y: height } = tables.surface;
    const textbook = textbookFit({ a, b }, height, { degree: 3, basis, solver: 'qr' });
    expectClose(textbook.coefficients, fit({ a, b }, height, { degree: 3 }).coefficients);
  });

  test("Descent's optimum", () => expectClose(new Descent(x, y, options).optimalParameters, expected.parameters));
});

test('textbookFit has no safeguards: the normal equations lose twice the digits that QR does', () => {
  const y = grid.map((x) => total(sequence(9, (k) => (x / 4) ** k)));
  const error = (coefficients: number[]) => largest(coefficients.map((value, k) => value * 4 ** k - 1));
  const [normal, qr] = ['normal-equations', 'qr'].map((solver) =>
    error(textbookFit(grid, y, { degree: 8, solver }).coefficients),
  );
  expect(normal).toBeGreaterThan(1e-8);
  expect(qr).toBeLessThan(normal / 1000);
  expect(textbookFit(tables.clock.time, tables.clock.y, { degree: 6 }).fitted).toHaveLength(40);
});

describe('condition numbers', () => {
  test.for([
    [1, 11.7, 1.0, 1.71, 1.71],
    [2, 144, 2.77, 3.7, 1.89],
    [3, 1.92e3, 6.02, 8.05, 2.32],
    [5, 4.39e5, 37.3, 41.9, 2.63],
    [8, 1.95e9, 717, 531, 2.81],
    [10, 5.66e11, 5.5e3, 2.93e3, 2.9],
    [15, Infinity, 1.01e6, 2.19e5, 2.94],
    [20, Infinity, 2.06e8, 1.74e7, 3.13],
  ])("equal R's on 100 even points at degree %d", ([degree, ...expected]) => {
    const found = ['raw', 'standardized', 'scaled', 'chebyshev'].map((basis) =>
      conditionNumber(grid, { degree, basis }),
    );
    expect(found.map((value) => (value >= 1e15 ? Infinity : Number(value.toPrecision(3))))).toEqual(expected);
  });

  test('are right far beyond 1e8', () => {
    const { x } = makeKind('one far x', 100);
    expectClose(conditionNumber(x, { degree: 4, basis: 'chebyshev' }), chebyshevCondition(x, 4), 1e-3);
  });

  test('are singular with too few distinct x', () => {
    expect(conditionNumber([1, 2], { degree: 2 })).toBeGreaterThan(1e15);
    expect(conditionNumber([1, 2, 2, 1], { degree: 2, basis: 'scaled' })).toBeGreaterThan(1e15);
  });

  test('govern descent', () => {
    expect(new Descent(grid, grid, { degree: 5, basis: 'raw' }).largestStableRate.toPrecision(1)).toBe('2e-9');
    expect((conditionNumber(grid, { degree: 9, basis: 'scaled' }) ** 2).toPrecision(2)).toBe('1.5e+6');
  });
});

describe('stopping distances', () => {
  const leaveOneOut = (options) => selectDegree(speed, dist, { criterion: 'loo', maxDegree: 5, ...options }).scores;

  test.for([
    [1, 0.6511, 0.6438, 15.0689, 15.6973, 419.1569, 424.8929, 1.0],
    [2, 0.6673, 0.6532, 14.7137, 15.5894, 418.7721, 426.4202, 2.4794],
    [3, 0.6732, 0.6519, 14.5838, 15.7108, 419.885, 429.4451, 6.5382],
    [4, 0.6835, 0.6554, 14.3512, 15.8143, 420.2771, 431.7492, 20.1596],
    [5, 0.6846, 0.6487, 14.3271, 16.7238, 422.1088, 435.493, 63.5041],
  ])("equal R's figures at degree %d", ([degree, ...expected]) => {
    const { rSquared, adjustedRSquared, rmse, aic, bic } = fit(speed, dist, { degree });
    const condition = conditionNumber(speed, { degree, basis: 'standardized' });
    expectClose(
      [rSquared, adjustedRSquared, rmse, leaveOneOut({})[degree].score, aic, bic, condition],
      expected,
      0,
      5e-5,
    );
  });

  test('favour the physical model, with no intercept', () => {
    expectClose(leaveOneOut({ intercept: false }).find((entry) => entry.degree === 2).score, 15.4425, 0, 5e-5);
    const choose = (criterion) => selectDegree(speed, dist, { criterion, maxDegree: 5 }).degree;
    expect(['loo', 'aic', 'bic'].map(choose)).toEqual([2, 2, 1]);
  });
});

test('a sextic bounded by 1 on [0, 10] reaches at most 1,351 at x = 15', () => {
  const extreme = fit(
    grid,
    grid.map((x) => Math.cos(6 * Math.acos(x / 5 - 1))),
    { degree: 6 },
  );
  expectClose(extreme.predict(15), 1351, 1e-12);
});
