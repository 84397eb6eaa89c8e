import { fit, PolyregError, StreamingFit } from 'polyreg';
import { expect, test } from 'vitest';
import { caseOptions, rowsOf, seeded, sequence } from './support/data.js';
import { chebyshevCondition, exactFit } from './support/exact.js';
import { advisedDegree, expectAnswer, expectClose, expectCurve, expectMembers, outcome } from './support/expect.js';
import { exactAnswer } from './support/hard-kinds.js';
import { expectEverySeed, randomProblem, spreads } from './support/random-problems.js';
import { pushInBlocks } from './support/streams.js';

function checkOneInput(seed: number) {
  const problem = randomProblem(seed);
  const { x, y, degree, weights } = problem;
  const model = outcome(() => fit(x, y, caseOptions(problem)));
  if (!(model instanceof PolyregError)) return expectAnswer(model, exactAnswer(problem));
  if (model.code === 'not-enough-data') return expect(new Set(x).size).toBeLessThanOrEqual(degree);
  expect(model.code, model.message).toBe('ill-conditioned');
  expect(chebyshevCondition(x, degree, weights), model.message).toBeGreaterThan(1e20);
  const advised = advisedDegree(model);
  expectAnswer(fit(x, y, { ...caseOptions(problem), degree: advised }), exactAnswer({ ...problem, degree: advised }));
}

test.for([0, 1000, 2000])('1,000 random one-input fits from seed %d equal the exact answers', (first) => {
  expectEverySeed(1000, checkOneInput, first);
});

test('those fits reach every second decade of conditioning up to 1e20, and beyond', () => {
  const decades = sequence(600, randomProblem)
    .filter(({ x }) => x.length < 200)
    .map(({ x, degree, weights }) => Math.min(10, Math.floor(Math.log10(chebyshevCondition(x, degree, weights)) / 2)));
  expect(new Set(decades)).toEqual(new Set(sequence(11, (k) => k)));
});

function checkSeveralInputs(seed: number) {
  const random = seeded(seed);
  const [inputs, degree] = [random.integer(2, 4), random.integer(1, 3)];
  const n = 40 + Math.floor(random.decades(0, 3.3));
  const shared = sequence(n, random.normal);
  const raw = sequence(inputs, () => {
    const [spread, severity, lean] = [
      random.pick(spreads.toSpliced(1, 1)),
      0.35 * random.uniform(),
      random.pick([0, 0, 1, 20]),
    ];
    return shared.map((common, i) => spread(random, severity, i) + lean * common);
  });
  const columns = raw.map((column) => {
    const [offset, unit] = [random.pick([0, 5, 2000, 1e7]), random.pick([1, 1e-4, 1e5])];
    return column.map((value) => unit * (offset + value));
  });
  const noise = random.decades(-6, 0);
  const y = shared.map((_, i) => Math.sin(raw[0][i]) + raw[0][i] * raw[1][i] + noise * random.normal());
  const weights = random.uniform() < 0.3 ? y.map(() => random.decades(-2, 2)) : undefined;
  const rows = rowsOf(...columns);
  const model = fit(rows, y, { degree, weights, interactions: random.pick([true, true, false, 'distinct']) });
  const exact = exactFit(columns, y, model.terms, weights);
  const at = rows.slice(0, 40);
  expectCurve(
    model.predict(at),
    at.map((row) => exact.predict(...row)),
  );
  expectClose(model.coefficients, exact.coefficients, 1e-8, (k) => 1e-8 * exact.standardErrors[k], 'coefficients');
  expectClose(model.standardErrors, exact.standardErrors, 1e-8, 0, 'standardErrors');
  expectClose(model.rSquared, exact.rSquared, 0, 1e-9, 'rSquared');
}

test('a column that starts constant, as sorted tables have, loses no row', () => {
  const check = (seed: number) => {
    const random = seeded(seed);
    const n = random.pick([100, 300, 1200]);
    const flatRows = () => Math.floor(n * random.pick([0, 0.3, 0.8]));
    const columns = sequence(random.integer(1, 3), flatRows).map((flat) =>
      sequence(n, (i) => (i < flat ? 0 : random.decades(0, 2))),
    );
    const y = sequence(n, random.normal);
    const stream = pushInBlocks(new StreamingFit({ degree: 2 }), 5, rowsOf(...columns), y);
    for (const model of [fit(rowsOf(...columns), y, { degree: 2 }), StreamingFit.fromJSON(stream.toJSON()).model()]) {
      const { coefficients, standardErrors, rSquared } = exactFit(columns, y, model.terms);
      expectMembers(model, { coefficients, standardErrors, rSquared });
    }
  };
  expectEverySeed(150, check);
});

test('400 random fits of several inputs equal the exact answers', () => {
  expectEverySeed(400, checkSeveralInputs);
});
