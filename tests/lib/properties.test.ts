import fc from 'fast-check';
import { fit } from 'polyreg';
import { expect, test } from 'vitest';
import { rowsOf, seeded, sequence } from './support/data.js';
import { expectClose, expectCurve, expectMembers } from './support/expect.js';

/** x lies on a grid of 2⁻¹⁰, so that shifting it by a whole number is exact. */
const problems = fc
  .record({
    seed: fc.nat(),
    inputs: fc.integer({ min: 1, max: 3 }),
    degree: fc.integer({ min: 1, max: 4 }),
    n: fc.constantFrom(60, 200, 1500),
  })
  .map(({ seed, inputs, degree, n }) => {
    const random = seeded(seed);
    const rows = rowsOf(...sequence(inputs, () => sequence(n, () => random.integer(-2048, 4096) / 1024)));
    const y = rows.map((row) => Math.sin(row[0]) * row[inputs - 1] + 0.3 * random.normal());
    return { rows, y, degree, random, weights: y.map(() => random.uniform(0.2, 3)) };
  });
const shiftable = [{}, { interactions: false }, { interactions: 'distinct' }, { ridge: 0.3 }];
const anyShape = fc.constantFrom(...shiftable, { intercept: false }, { intercept: 2 });

function check<T>(second: fc.Arbitrary<T>, property: (problem, value: T) => void) {
  fc.assert(
    fc.property(problems, second, (problem, value) => void property(problem, value)),
    { seed: 1, numRuns: 100 },
  );
}

test('reordering the rows leaves the curve the same', () => {
  check(anyShape, ({ rows, y, degree, weights, random }, shape) => {
    const keys = y.map(() => random.uniform());
    const order = sequence(y.length, (i) => i).sort((i, j) => keys[i] - keys[j]);
    const pick = (values) => order.map((i) => values[i]);
    const shuffled = fit(pick(rows), pick(y), { degree, weights: pick(weights), ...shape });
    expectCurve(shuffled.predict(rows), fit(rows, y, { degree, weights, ...shape }).predict(rows));
  });
});

test('rescaling x leaves the curve the same', () => {
  check(
    fc.tuple(anyShape, fc.constantFrom(1e-30, -1e-6, -1, 3.7, 1e12, 1e40)),
    ({ rows, y, degree }, [shape, factor]) => {
      const scaled = rows.map((row) => row.with(0, row[0] * factor));
      expectCurve(
        fit(scaled, y, { degree, ...shape }).predict(scaled),
        fit(rows, y, { degree, ...shape }).predict(rows),
      );
    },
  );
});

test('shifting x leaves the curve and its band the same when no term is left out', () => {
  check(
    fc.tuple(fc.constantFrom(...shiftable), fc.integer({ min: -2e9, max: 2e9 })),
    ({ rows, y, degree }, [shape, offset]) => {
      const shifted = rows.map((row) => row.map((value) => value + 1000 * offset));
      expectMembers(
        fit(shifted, y, { degree, ...shape }).interval(shifted),
        fit(rows, y, { degree, ...shape }).interval(rows),
        0,
        1e-9,
      );
    },
  );
});

test('weight 0 equals removing the row', () => {
  check(fc.oneof(anyShape, fc.constant({ robust: 'huber' })), ({ rows, y, degree, weights }, shape) => {
    const wild = rows[0].map(() => 1e6);
    const zeroed = fit([wild, ...rows], [1e200, ...y], { degree, weights: [0, ...weights], ...shape });
    const { n, skipped, domain, coefficients, standardErrors, rSquared, rmse, aic } = fit(rows, y, {
      degree,
      weights,
      ...shape,
    });
    expectMembers(zeroed, { n, skipped, domain, coefficients, standardErrors, rSquared, rmse, aic }, 1e-8, 1e-12);
  });
});

test('weight 2 gives the curve of a repeated row', () => {
  check(anyShape, ({ rows, y, degree }, shape) => {
    const weighted = fit(rows, y, { degree, weights: y.map((_, i) => (i < 9 ? 2 : 1)), ...shape });
    const repeated = fit([...rows, ...rows.slice(0, 9)], [...y, ...y.slice(0, 9)], { degree, ...shape });
    expectCurve(weighted.predict(rows), repeated.predict(rows));
  });
});

test('rescaling the weights changes neither the curve nor its errors', () => {
  check(fc.constantFrom(1e-300, 1e-20, 7, 1e20, 1e300), ({ rows, y, degree, weights }, factor) => {
    const { coefficients, standardErrors, rSquared, rmse } = fit(rows, y, { degree, weights });
    const scaled = fit(rows, y, { degree, weights: weights.map((weight) => weight * factor) });
    expectMembers(scaled, { coefficients, standardErrors, rSquared, rmse }, 1e-8, 1e-12);
  });
});

test('rescaling y rescales the band and leaves the tests alone', () => {
  check(fc.constantFrom(1e-300, 1e-160, 0.3, 1e160, 1e300), ({ rows, y, degree }, factor) => {
    const plain = fit(rows, y, { degree });
    const scaled = fit(
      rows,
      y.map((value) => value * factor),
      { degree },
    );
    const { tValues, fStatistic, rSquared, aic } = plain;
    expectMembers(scaled, { tValues, fStatistic, rSquared, aic: aic + 2 * y.length * Math.log(factor) }, 1e-8, 1e-10);
    const upper = (model) => model.interval(rows, { kind: 'prediction' }).upper;
    expectCurve(
      upper(scaled).map((value) => value / factor),
      upper(plain),
    );
    expectClose(
      scaled.diagnostics(
        rows,
        y.map((value) => value * factor),
      ).studentized,
      plain.diagnostics(rows, y).studentized,
      0,
      1e-8,
    );
  });
});

test('a higher degree never raises the training error', () => {
  check(fc.constantFrom({}, { interactions: false }, { intercept: false }), ({ rows, y, degree, weights }, shape) => {
    const [lower, higher] = [degree, degree + 1].map((own) => fit(rows, y, { degree: own, weights, ...shape }).rmse);
    expect(higher).toBeLessThanOrEqual(lower * (1 + 1e-12));
  });
});
