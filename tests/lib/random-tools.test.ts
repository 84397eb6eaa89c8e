import { fit, type Model, PolyregError, StreamingFit, selectDegree } from 'polyreg';
import { expect, test } from 'vitest';
import { caseOptions, rowsOf, seeded, sequence, total } from './support/data.js';
import { chebyshevCondition, exactFit, powers } from './support/exact.js';
import { expectAnswer, expectClose, largest, outcome, range } from './support/expect.js';
import { exactAnswer, type Problem } from './support/hard-kinds.js';
import { expectEverySeed, randomProblem } from './support/random-problems.js';
import { runExcel, runJavaScript, runText } from './support/run-equation.js';
import { pushInBlocks } from './support/streams.js';

/** Checks `count` random problems, leaving out those that `fit` may refuse. */
function check(title: string, count: number, property: (problem: Problem, model: Model, seed: number) => void) {
  test(`on ${count} random problems, ${title}`, () => {
    expectEverySeed(count, (seed) => {
      const problem = randomProblem(seed);
      const model = outcome(() => fit(problem.x, problem.y, caseOptions(problem)));
      if (!(model instanceof PolyregError)) property(problem, model, seed);
    });
  });
}

const isTame = ({ x, degree, weights }: Problem, limit: number) => chebyshevCondition(x, degree, weights) < limit;

check('merged streams are exact', 600, (problem, _, seed) => {
  const { x, y, weights, ...options } = problem;
  const random = seeded(seed);
  const cuts = [0, ...sequence(3, () => random.integer(0, x.length)).sort((a, b) => a - b), x.length];
  const parts = sequence(4, (k) => [x, y, weights].map((values) => values?.slice(cuts[k], cuts[k + 1])));
  const streams = parts.map((part) => pushInBlocks(new StreamingFit(options), 100, ...part));
  const model = outcome(() => streams.reduce((whole, part) => whole.merge(part)).model());
  if (model instanceof PolyregError) expect(isTame(problem, 1e12), model.message).toBe(false);
  else expectAnswer(model, exactAnswer(problem), 1e-8);
});

check('bands and leverages are exact', 600, (problem, model) => {
  const { x, y, weights } = problem;
  if (model.degreesOfFreedom === 0) return;
  const { errorAt, fitted } = exactAnswer(problem);
  const errors = x.slice(0, 20).map((value) => errorAt(value));
  const { leverage } = model.diagnostics(x, y, { weights });
  const expected = errors.map((error, i) => (weights?.[i] ?? 1) * (error / model.residualStandardError) ** 2);
  if (errors[0] > 1e-13 * largest(fitted)) expectClose(leverage.slice(0, 20), expected, 1e-8, 0, 'leverage');
  const { lower, upper } = model.interval(x.slice(0, 20), { level: 0.5 });
  const widths = errors.map((error) => (error * (upper[0] - lower[0])) / errors[0] || 0);
  const rounding = (i: number) => 1e-15 * largest([...lower, ...upper]) * (1 + errors[i] / errors[0] || 1);
  expectClose(
    upper.map((value, i) => value - lower[i]),
    widths,
    1e-8,
    rounding,
    'band',
  );
});

check('terms with gaps are exact', 400, ({ x, y, degree, weights }, _, seed) => {
  const random = seeded(seed);
  const terms = powers(Math.min(degree, 10)).filter((_, k) => k === 1 || random.uniform() < 0.7);
  if (terms.length === 0 || new Set(x).size <= degree + 1) return;
  const model = outcome(() => fit(x, y, { terms, weights }));
  if (model instanceof PolyregError) return expect(isTame({ x, y, degree, weights }, 1e20), model.message).toBe(false);
  const exact = exactFit([x], y, terms, weights);
  const at = [...x.slice(0, 30), ...model.domain[0]];
  expectAnswer(model, { ...exact, at, fitted: at.map((value) => exact.predict(value)) }, 1e-9, terms.flat());
});

check('equations reproduce the curve', 600, ({ x }, model) => {
  const rows = rowsOf(x.slice(0, 300));
  const fitted = model.predict(x);
  for (const [format, run, share] of [
    ['js', runJavaScript, 1e-9],
    ['excel', runExcel, 1e-9],
    ['text', runText, 1e-4],
  ]) {
    const source = model.equation({ format, names: format === 'text' ? 'a' : undefined });
    expectClose(
      run([{ source, rows }])[0],
      fitted.slice(0, 300),
      0,
      share * range(fitted) + 1e-14 * largest(fitted),
      format,
    );
  }
});

check('solve misses no crossing between fitted x, and extrema no turn', 600, ({ x, degree }, model) => {
  const sorted = [...new Set(x)].sort((a, b) => a - b);
  const fitted = model.predict(sorted);
  const clear = 1e-8 * range(fitted) + 1e-13 * largest(fitted);
  if (degree === 0 || range(fitted) < 10 * clear) return;
  const level = total(fitted) / fitted.length;
  const [roots, turns] = [model.solve(level, { weight: 1 }), model.extrema()];
  const opposed = (a: number, b: number) => a * b < 0 && Math.min(Math.abs(a), Math.abs(b)) > clear;
  const between = (points, i: number, j: number) =>
    points.some((point) => sorted[i] <= point.x && point.x <= sorted[j]);
  for (let i = 1; i < sorted.length; i++) {
    if (opposed(fitted[i - 1] - level, fitted[i] - level))
      expect(between(roots, i - 1, i), `root near ${sorted[i]}`).toBe(true);
    if (opposed(fitted[i] - fitted[i - 1], fitted[i + 1] - fitted[i]))
      expect(between(turns, i - 1, i + 1), `turn near ${sorted[i]}`).toBe(true);
  }
  expect(Math.max(roots.length, turns.length + 1)).toBeLessThanOrEqual(degree);
});

check('held-out errors equal those of exact refits', 300, ({ x, y, degree, weights, intercept }) => {
  if (degree > 6 || x.length > 400 || x.length < 2 * degree + 4) return;
  const criterion = x.length < 30 ? 'loo' : 'cv';
  const folds = x.map((_, i) => (criterion === 'loo' ? i : i % 3));
  const options = { maxDegree: degree, weights, intercept, criterion, folds: criterion === 'cv' ? folds : undefined };
  const last = selectDegree(x, y, options).scores.at(-1);
  const w = weights ?? x.map(() => 1);
  const terms = powers(last.degree, intercept === false ? 1 : 0);
  const refits = sequence(Math.max(...folds) + 1, (fold) =>
    exactFit(
      [x],
      y,
      terms,
      w.map((weight, i) => (folds[i] === fold ? 0 : weight)),
    ),
  );
  const squares = x.map((value, i) => w[i] * (y[i] - refits[folds[i]].predict(value)) ** 2);
  expectClose(
    last.score,
    Math.sqrt(total(squares) / total(w)),
    1e-8,
    1e-15 * largest(y),
    `${criterion}, degree ${last.degree}`,
  );
  if (last.degree < degree)
    expect(isTame({ x, y, degree: last.degree + 1, weights }, 1e6), 'stopped early').toBe(false);
});
