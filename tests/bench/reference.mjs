// Answers by methods that share nothing with the library.
import jStat from 'jstat';
import { inverse, Matrix, solve } from 'ml-matrix';
import { column, extent } from './data.mjs';
import { median } from './timing.mjs';

export function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addMultiple(target, factor, source) {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

export const rootMeanSquare = (values) => Math.sqrt(dot(values, values) / values.length);
export const difference = (a, b) => column(a.length, (i) => a[i] - b[i]);

/**
 * Least squares at degrees 0, 1, …, by Arnoldi's process with each vector orthogonalised twice.
 * @returns {{ fitted: Float64Array, leverage: Float64Array }[]}
 */
export function leastSquaresUpTo(maxDegree, { x, y, weights }) {
  const [least, greatest] = extent(x);
  const root = column(x.length, (i) => Math.sqrt(weights?.[i] ?? 1));
  const target = column(x.length, (i) => root[i] * y[i]);
  const projection = new Float64Array(x.length);
  const leverage = new Float64Array(x.length);
  const basis = [];
  return Array.from({ length: maxDegree + 1 }, () => {
    const last = basis.at(-1);
    const next = last ? column(x.length, (i) => (last[i] * (x[i] - least)) / (greatest - least)) : root.slice();
    for (const earlier of [...basis, ...basis]) addMultiple(next, -dot(earlier, next), earlier);
    const norm = Math.sqrt(dot(next, next));
    for (let i = 0; i < x.length; i++) {
      next[i] /= norm;
      leverage[i] += next[i] ** 2;
    }
    basis.push(next);
    addMultiple(projection, dot(next, target), next);
    return { fitted: column(x.length, (i) => projection[i] / root[i]), leverage: leverage.slice() };
  });
}

export const leastSquares = (degree, data) => leastSquaresUpTo(degree, data)[degree];

export const tQuantile = (degreesOfFreedom) => jStat.studentt.inv(0.975, degreesOfFreedom);

/** The upper edge of the 95% confidence band at the data's x. */
export function upperBand(degree, data) {
  const { fitted, leverage } = leastSquares(degree, data);
  const residuals = difference(data.y, fitted);
  const freedom = fitted.length - degree - 1;
  const width = tQuantile(freedom) * Math.sqrt(dot(residuals, residuals) / freedom);
  return fitted.map((value, i) => value + width * Math.sqrt(leverage[i]));
}

const robustWeights = {
  huber: (u) => Math.min(1, 1.345 / Math.abs(u)),
  // A tiny weight stands for 0, which the reference cannot divide by.
  bisquare: (u) => Math.max(1 - (u / 4.685) ** 2, 1e-20) ** 2,
};

/** M-estimation with the MAD scale, reweighted until the curve stops moving. */
export function robustFitted(degree, { x, y }, method) {
  let { fitted } = leastSquares(degree, { x, y });
  for (let change = Infinity; change > 1e-9; ) {
    const residuals = difference(y, fitted);
    const scale = median(residuals.map(Math.abs)) / 0.6745;
    const weights = residuals.map((residual) => robustWeights[method](residual / scale));
    const next = leastSquares(degree, { x, y, weights }).fitted;
    change = rootMeanSquare(difference(next, fitted));
    fitted = next;
  }
  return fitted;
}

export const powers = (degree, x) => Array.from({ length: degree + 1 }, (_, k) => x.map((value) => value ** k));
export const gram = (columns) => new Matrix(columns.map((a) => columns.map((b) => dot(a, b))));
export const polynomial = (coefficients) => (x) => coefficients.reduceRight((sum, value) => sum * x + value, 0);

/** The normal equations in plain powers, which are accurate enough at a low degree on well-spread x. */
export function normalEquations(degree, { x, y }, ridge = 0) {
  const columns = powers(degree, x);
  const matrix = gram(columns).add(Matrix.diag(columns.map((_, k) => (k === 0 ? 0 : ridge))));
  const coefficients = solve(matrix, Matrix.columnVector(columns.map((values) => dot(values, y)))).to1DArray();
  return { coefficients, inverseGram: inverse(matrix) };
}

export function ridgeFitted(degree, { x, y }, ridge) {
  const mean = x.reduce((sum, value) => sum + value) / x.length;
  const centred = x.map((value) => value - mean);
  const deviation = rootMeanSquare(centred);
  const z = centred.map((value) => value / deviation);
  return z.map(polynomial(normalEquations(degree, { x: z, y }, ridge).coefficients));
}
