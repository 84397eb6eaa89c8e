import { fit } from 'polyreg';
import { formatCount } from 'polyreg/drawing';
import { columnsOf, zeroToTen } from '../4-stability/example.js';
import { anySize, fixed } from '../shared/prose.js';
import { cycleDegree, firstOutlier, fitWithOutlier, missFromTruth, onHill, worstOnHill } from './example.js';

function rungeError(n: number, crowded: boolean): string {
  const { x, y } = onHill(n, crowded);
  return anySize(worstOnHill(fit(x, y, { degree: 20 })), 2);
}

export const numbers = {
  growth: formatCount(fit(zeroToTen, columnsOf(zeroToTen, 6, 'chebyshev')[6], { degree: 6 }).predict(15)),
  rungeEven: rungeError(21, false),
  rungeCrowded: rungeError(21, true),
  rungeMany: rungeError(200, false),
  cycleDegree,
  outlierPlain: fixed(missFromTruth(fitWithOutlier(firstOutlier))),
  outlierRobust: fixed(missFromTruth(fitWithOutlier(firstOutlier, 'bisquare'))),
};
