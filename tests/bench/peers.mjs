import { PolynomialRegressor } from '@rainij/polynomial-regression-js';
import { regressionPoly } from 'd3-regression';
import { PolynomialRegression } from 'ml-regression-polynomial';
import regression from 'regression';
import { regressionPoly as vegaPoly } from 'vega-statistics';
import { peerTolerance, relativeError } from './answers.mjs';
import { measure } from './timing.mjs';

const pairs = ({ x, y }) => Array.from(x, (value, i) => [value, Number.isNaN(y[i]) ? null : y[i]]);
const first = (pair) => pair[0];
const second = (pair) => pair[1];

/** For the peers that cannot skip a missing value. */
export function completeRows({ x, y }) {
  const isComplete = (_, i) => !Number.isNaN(y[i]);
  return { x: x.filter(isComplete), y: y.filter(isComplete) };
}

/** `prepare` makes the form that the peer prefers, and is not timed. `fit` gives the curve as a function. */
export const peers = {
  'd3-regression': {
    prepare: pairs,
    // An empty domain spares it tracing the curve, which on a steep one does not end.
    fit: (data, degree) => regressionPoly().order(degree).domain([0, 0])(data).predict,
  },
  'vega-statistics': {
    prepare: pairs,
    fit: (data, degree) => vegaPoly(data, first, second, degree).predict,
  },
  'ml-regression-polynomial': {
    prepare: completeRows,
    fit({ x, y }, degree) {
      const model = new PolynomialRegression(x, y, degree);
      return (value) => model.predict(value);
    },
  },
  regression: {
    prepare: pairs,
    fit(data, order) {
      // By default it rounds to two decimals.
      const { predict } = regression.polynomial(data, { order, precision: 40 });
      return (value) => predict(value)[1];
    },
  },
  rainij: {
    prepare: (data) => Object.values(completeRows(data)).map((values) => Array.from(values, (value) => [value])),
    fit([x, y], degree) {
      const model = new PolynomialRegressor(degree);
      model.fit(x, y);
      return (value) => model.predict([[value]])[0][0];
    },
  },
};

/** Some 200 of the values, evenly picked: enough to pin down a curve. */
export const some = (values) => values.filter((_, i) => i % Math.ceil(values.length / 200) === 0);

/**
 * Times the named peers on `data`, fastest first. `expected` holds the right curve at the complete rows; without it,
 * the job is one that no peer offers, and their plain fit is timed. `use` adds further work to the timed part.
 * @returns {Promise<{ name: string, ms: number, right: boolean }[]>}
 */
export async function timePeers({ names = Object.keys(peers), data, degree, expected, use = () => {} }) {
  const at = some(completeRows(data).x);
  const results = [];
  for (const name of names) {
    const input = peers[name].prepare(data);
    const { ms, value: curve } = await measure(() => {
      const fitted = peers[name].fit(input, degree);
      use(fitted);
      return fitted;
    });
    const right = Boolean(expected) && relativeError(at.map(curve), some(expected)) <= peerTolerance;
    results.push({ name, ms, right });
  }
  return results.sort((a, b) => a.ms - b.ms);
}

/** The peers worth timing on more rows: those within 2.5× of the fastest, or of the fastest that was right. */
export function contenders(results) {
  const fastestRight = results.find(({ right }) => right);
  return results.filter(({ ms, right }) => ms <= 2.5 * (right ? fastestRight : results[0]).ms).map(({ name }) => name);
}
