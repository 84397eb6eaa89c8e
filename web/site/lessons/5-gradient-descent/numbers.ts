import { conditionNumber, Descent } from 'polyreg';
import { zeroToTen } from '../4-stability/example.js';
import { anySize, fixed } from '../shared/prose.js';
import { nearLine, race } from './example.js';

export const numbers = {
  rawLimit: fixed(new Descent(nearLine.x, nearLine.y, { degree: 1, basis: 'raw' }).largestStableRate),
  raceDegree: race.degree,
  raceSteps: race.steps,
  tinyRate: anySize(new Descent(zeroToTen, zeroToTen, { degree: 5, basis: 'raw' }).largestStableRate, 1),
  scaledHessian: anySize(conditionNumber(zeroToTen, { degree: 9, basis: 'scaled' }) ** 2, 2),
};
