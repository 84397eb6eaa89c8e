import { expect, test } from 'vitest';
import { evenly, solvableCases } from './support/data.js';
import { chebyshevCondition, exactFit, powers } from './support/exact.js';
import { expectClose, largest } from './support/expect.js';

test.for(solvableCases)('the exact reference reproduces the 600-digit answer to $id', (item) => {
  const kept = (values) => values?.filter((_, i) => item.y[i] !== null).map(Number);
  const first = item.intercept === false ? 1 : 0;
  const exact = exactFit([kept(item.x)], kept(item.y), powers(item.degree, first), kept(item.weights));
  const { coefficients, standardErrors, rSquared, at, fitted, n } = item.expected;
  const floor = 1e-50 * largest(fitted);
  expect(exact.n).toBe(n);
  expectClose(exact.coefficients, coefficients.slice(first), 3e-16, floor);
  expectClose(exact.standardErrors, standardErrors?.slice(first) ?? null, 5e-16, floor);
  expectClose(exact.rSquared, rSquared, 0, 3e-16);
  expectClose(
    at.map((x) => exact.predict(x)),
    fitted,
    3e-16,
    floor,
  );
});

test("the exact condition number agrees with R's", () => {
  const conditions = [1, 5, 20].map((degree) => chebyshevCondition(evenly(0, 10, 100), degree));
  expectClose(conditions, [1.71, 2.63, 3.13], 5e-3);
});
