// Each call is [name, work, compare]. `compare` turns the result into [actual, expected, tolerance].
import { fit, Model } from '../library.mjs';
import { difference, dot, leastSquares, normalEquations, polynomial, tQuantile, upperBand } from '../reference.mjs';

const degree = 3;

/** Calls on a model of `data`. What is computed on first read is timed with its fit. */
export function modelCalls(data) {
  const { x, y } = data;
  const fresh = () => fit(x, y, { degree });
  const model = fresh();
  const saved = JSON.stringify(model);

  const { fitted, leverage } = leastSquares(degree, data);
  const { coefficients, inverseGram } = normalEquations(degree, data);
  const residuals = difference(y, fitted);
  const rss = dot(residuals, residuals);
  const freedom = x.length - degree - 1;
  const covariance = inverseGram.clone().mul(rss / freedom);
  const errors = covariance.diag().map(Math.sqrt);
  const upperBounds = coefficients.map((value, k) => value + tQuantile(freedom) * errors[k]);
  const upper = upperBand(degree, data);
  const curve = polynomial(coefficients);
  const slope = polynomial(coefficients.slice(1).map((value, k) => (k + 1) * value));
  const area = polynomial([0, ...coefficients.map((value, k) => value / (k + 1))]);
  const [, c, b, a] = coefficients;
  const turns = [-1, 1].map((sign) => (-b + sign * Math.sqrt(b * b - 3 * a * c)) / (3 * a)).sort((p, q) => p - q);
  const cooks = leverage.map((h, i) => (residuals[i] ** 2 * h * freedom) / ((degree + 1) * rss * (1 - h) ** 2));
  const sameCurve = (other) => [other.predict(x), fitted];
  const constantRow = (text) => text.split('\n').find((line) => /^\s*(1|\(?intercept\)?)\s/i.test(line));

  return [
    ['`fit`', fresh, sameCurve],
    ['`fit`, then `standardErrors`', () => fresh().standardErrors, (result) => [result, errors]],
    ['`fit`, then `covariance`', () => fresh().covariance, (result) => [result.flat(), covariance.to1DArray()]],
    [
      '`coefficientIntervals`',
      () => model.coefficientIntervals(),
      (list) => [list.map((i) => i.upper), upperBounds, 1e-6],
    ],
    ['`predict`, one point', () => model.predict(0.5), (result) => [result, curve(0.5)]],
    ['`predict`, each row', () => model.predict(x), (result) => [result, fitted]],
    ['`interval`, one point', () => model.interval(x[0]), (result) => [result.upper, upper[0], 1e-6]],
    ['`interval`, each row', () => model.interval(x), (result) => [result.upper, upper, 1e-6]],
    ['`slope`, each row', () => model.slope(x), (result) => [result, x.map(slope)]],
    ['`score`', () => model.score(x, y), (result) => [result.rmse, Math.sqrt(rss / x.length)]],
    ['`diagnostics`', () => model.diagnostics(x, y), (result) => [result.cooksDistance, cooks, 1e-8]],
    ['`curve`, 200 points', () => model.curve(), (result) => [result.y, result.x.map(curve)]],
    ['`integral`', () => model.integral(0, 1), (result) => [result, area(1)]],
    ['`extrema`', () => model.extrema(), (list) => [list.map((extremum) => extremum.x), turns]],
    [
      '`solve`',
      () => model.solve(curve(0.1), { from: -0.3, to: 0.3 }),
      (roots) => [roots.map((root) => root.x), [0.1], 1e-8],
    ],
    [
      '`equation`',
      () => model.equation({ format: 'js' }),
      (code) => [x.map(new Function(`return ${code}`)()), fitted, 2e-9],
    ],
    [
      '`summary`',
      () => model.summary(),
      (text) => [Number(constantRow(text).trim().split(/\s+/)[1]), coefficients[0], 1e-3],
    ],
    ['`toJSON`', () => model.toJSON(), (state) => sameCurve(Model.fromJSON(state))],
    ['`Model.fromJSON`, with parsing', () => Model.fromJSON(JSON.parse(saved)), sameCurve],
    ['`Model.fromCoefficients`', () => Model.fromCoefficients(coefficients), sameCurve],
  ];
}
