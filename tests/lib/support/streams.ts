import type { Model, StreamingFit } from 'polyreg';
import { expect } from 'vitest';
import { expectClose, expectCurve, expectMembers } from './expect.js';

export function pushInBlocks(stream: StreamingFit, size: number, x, y, weights?): StreamingFit {
  for (let i = 0; i < y.length; i += size) {
    const part = (values) => values && (size === 1 ? values[i] : values.slice(i, i + size));
    stream.push(part(x), part(y), part(weights));
  }
  return stream;
}

/** A stream's model has the curve, band and statistics that `fit` gives on the same rows. */
export function expectSameModel(model: Model, expected: Model, at) {
  const { n, degreesOfFreedom, domain, terms, rSquared, adjustedRSquared, rmse, aic } = expected;
  expect(model).toMatchObject({ n, domain, terms });
  expectCurve(model.predict(at), expected.predict(at), 1e-8);
  expectCurve(model.interval(at).upper, expected.interval(at).upper, 1e-8);
  expectMembers(model, { degreesOfFreedom, rSquared, adjustedRSquared, rmse, aic }, 1e-8, 1e-12);
  expectClose(model.standardErrors, expected.standardErrors, 1e-8, 0, 'standardErrors');
}

export const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
