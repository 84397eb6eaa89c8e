import { PolynomialRegression } from 'ml-regression-polynomial';
import { check, peerTolerance } from '../answers.mjs';
import { column, oneInput } from '../data.mjs';
import { fit } from '../library.mjs';
import { leastSquares } from '../reference.mjs';
import { atLeast, table } from '../results.mjs';
import { measure, sized } from '../timing.mjs';

const degree = 10;

/** Evaluating a fitted curve, beside ml-regression-polynomial. */
export default async function run() {
  const data = oneInput(997);
  const { fitted } = leastSquares(degree, data);
  const repeated = (values) => column(sized(1e6), (i) => values[i % values.length]);
  const [points, expected] = [repeated(data.x), repeated(fitted)];
  const plainPoints = Array.from(points);

  const model = fit(data.x, data.y, { degree });
  const peer = new PolynomialRegression(data.x, data.y, degree);
  const rows = [];
  for (const [name, work, tolerance] of [
    ['`predict` on a Float64Array', () => model.predict(points)],
    ['`predict` on a plain array', () => model.predict(plainPoints)],
    ['ml-regression-polynomial', () => peer.predict(plainPoints), peerTolerance],
  ]) {
    const { ms, value } = await measure(work);
    check(name, value, expected, tolerance);
    rows.push({ Work: name, ms });
  }
  return {
    targets: [
      atLeast(
        '`predict`, 1e6 points, degree 10: lead over ml-regression-polynomial',
        [rows[2].ms / rows[0].ms],
        15,
        50,
      ),
    ],
    tables: [table('1,000,000 points, degree 10', rows)],
  };
}
