import { fit, StreamingFit } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { caseOptions, fixture, solvableCases } from './support/data.js';
import { chebyshevCondition } from './support/exact.js';
import { expectAnswer, expectClose, expectRefusal, largest, outcome } from './support/expect.js';
import { exactAnswer, kinds, makeKind } from './support/hard-kinds.js';
import { pushInBlocks } from './support/streams.js';

function streamed(problem, size: number) {
  const { weights, ...options } = caseOptions(problem);
  return pushInBlocks(new StreamingFit(options), size, problem.x, problem.y, weights);
}

/** A stream gives the answer, unless the design's condition number is over its limit of 1e12. */
function expectStream(problem, answer, size: number) {
  const model = outcome(() => streamed(problem, size).model());
  if (!(model instanceof Error)) return expectAnswer(model, answer, 1e-8);
  expect(model.code, model.message).toBe('ill-conditioned');
  expect(chebyshevCondition(problem.x, problem.degree, problem.weights)).toBeGreaterThan(1e12);
}

describe.for(solvableCases)('$id', (item) => {
  test('fit', () => {
    const model = fit(item.x, item.y, caseOptions(item));
    expectAnswer(model, item.expected);
    expect(model.skipped).toBe(item.y.filter((value) => value === null).length);
  });

  test.for([1, 7, Infinity])('a stream, %d rows a push', (size) => expectStream(item, item.expected, size));
});

test.for(fixture('cases/fits.json').filter((item) => item.error))('$id is refused', (item) => {
  const highestDegree = new RegExp(`\\b${new Set(item.x).size - 1}\\b`);
  expectRefusal(() => fit(item.x, item.y, caseOptions(item)), item.error, 'distinct', highestDegree);
  const stream = streamed(item, 1);
  expect(stream.ready).toBe(false);
  expectRefusal(() => stream.model(), item.error, highestDegree);
});

describe.for([300, 100_000])('at %d rows', (n) => {
  test.for(Object.keys(kinds))('%s', (name) => {
    const problem = makeKind(name, n);
    const answer = exactAnswer(problem);
    const model = fit(problem.x, problem.y, caseOptions(problem));
    expectAnswer(model, answer);

    // A band is the same multiple of the exact standard error everywhere.
    const { lower, upper } = model.coefficientIntervals()[problem.degree];
    const quantile = (upper - lower) / (2 * model.standardErrors[problem.degree]);
    if (!/exact|constant/.test(name)) {
      const band = model.interval(answer.at);
      const widths = answer.at.map((_, i) => (band.upper[i] - band.lower[i]) / 2);
      const expected = answer.at.map((x) => quantile * answer.errorAt(x));
      expectClose(widths, expected, 1e-6, 1e-15 * largest(answer.fitted), 'band');
    }

    expectStream(problem, answer, 4099);
  });
});
