import { column } from '../data.mjs';
import { Descent, StreamingFit } from '../library.mjs';
import { difference, dot, leastSquares, normalEquations, polynomial, powers } from '../reference.mjs';

const degree = 3;

function streamed({ x, y }, options) {
  const stream = new StreamingFit({ degree, ...options });
  stream.push(x, y);
  return stream;
}

const rowsWhere = ({ x, y }, keep) => ({ x: x.filter((_, i) => keep(i)), y: y.filter((_, i) => keep(i)) });

export function streamCalls(data) {
  const n = data.x.length;
  const isFitOf = (rows) => (stream) => [stream.model().predict(rows.x), leastSquares(degree, rows).fitted, 1e-8];
  const halves = [0, 1].map((half) => streamed(rowsWhere(data, (i) => i % 2 === half)));
  const whole = streamed(data);
  const saved = whole.toJSON();
  const order = Array.from(data.x.keys()).sort((a, b) => data.x[a] - data.x[b]);
  const sorted = { x: column(n, (i) => data.x[order[i]]), y: column(n, (i) => data.y[order[i]]) };
  const weights = column(n, (i) => 2 ** (-(n - 1 - i) / (n / 4)));

  return [
    ['`StreamingFit`, `push` of all rows', () => streamed(data), isFitOf(data)],
    ['The same, with `window`', () => streamed(data, { window: n / 2 }), isFitOf(rowsWhere(data, (i) => i >= n / 2))],
    [
      'The same, with `span`',
      () => streamed(sorted, { span: 1 }),
      isFitOf(rowsWhere(sorted, (i) => sorted.x[i] >= sorted.x[n - 1] - 1)),
    ],
    ['The same, with `halfLife`', () => streamed(data, { halfLife: n / 4 }), isFitOf({ ...data, weights })],
    ['`merge` of two halves', () => new StreamingFit({ degree }).merge(halves[0]).merge(halves[1]), isFitOf(data)],
    ["A stream's `toJSON`", () => whole.toJSON(), (state) => isFitOf(data)(StreamingFit.fromJSON(state))],
    ['`StreamingFit.fromJSON`', () => StreamingFit.fromJSON(saved), isFitOf(data)],
    [
      'The same, then `model`',
      () => StreamingFit.fromJSON(saved).model(),
      (model) => [model.predict(data.x), leastSquares(degree, data).fitted, 1e-8],
    ],
  ];
}

/** In the raw basis the parameters are plain coefficients, so each answer has a short formula. */
export function descentCalls(data) {
  const { x, y } = data;
  const start = [1, -1, 0.5, 2];
  const residualsAt = (parameters) => difference(x.map(polynomial(parameters)), y);
  const lossAt = (parameters) => dot(residualsAt(parameters), residualsAt(parameters)) / (2 * x.length);
  const gradient = powers(degree, x).map((values) => dot(values, residualsAt(start)) / x.length);
  const optimum = lossAt(normalEquations(degree, data).coefficients);

  const raw = new Descent(x, y, { degree, basis: 'raw', batchSize: 'full', learningRate: 0.1, schedule: 'constant' });
  const fromStart = (read) => () => {
    raw.parameters = start;
    return read();
  };
  const afterStep = () => {
    raw.step();
    return raw.parameters;
  };
  const grown = () => {
    const half = x.length / 2;
    const descent = new Descent(x.subarray(0, half), y.subarray(0, half), { degree });
    descent.push(x.subarray(half), y.subarray(half));
    return descent;
  };
  const hasOptimum = (descent) => [descent.optimalLoss, optimum];

  return [
    ['`new Descent`', () => new Descent(x, y, { degree }), hasOptimum],
    ['The same on half the rows, then `push`', grown, hasOptimum],
    [
      'A full-batch `step`',
      fromStart(afterStep),
      (result) => [result, start.map((value, k) => value - 0.1 * gradient[k])],
    ],
    ['`loss`', fromStart(() => raw.loss), (result) => [result, lossAt(start)]],
    ['`lossAt`', () => raw.lossAt(start), (result) => [result, lossAt(start)]],
    ['`gradient`', fromStart(() => raw.gradient), (result) => [result, gradient]],
    [
      "A descent's `predict`, each row",
      fromStart(() => raw.predict(x)),
      (result) => [result, x.map(polynomial(start))],
    ],
  ];
}
