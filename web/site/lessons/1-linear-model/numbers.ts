import { Model } from 'polyreg';
import { fixed } from '../shared/prose.js';
import { parabola } from '../shared/samples.js';
import { best } from './example.js';

const [b0, b1, b2] = best.coefficients.map((value) => fixed(value));

export const numbers = {
  n: best.n,
  b0,
  b1,
  b2,
  target: fixed(Math.ceil(best.rmse * 10.5) / 10, 1),
  bestRmse: fixed(best.rmse, 3),
  truthRmse: fixed(Model.fromCoefficients([2, -0.5, 0.8]).score(parabola.x, parabola.y).rmse, 3),
  slopeLeft: fixed(best.slope(-2)),
  slopeRight: fixed(best.slope(2)),
  lowest: fixed(Number(best.extrema()[0].x)),
};
