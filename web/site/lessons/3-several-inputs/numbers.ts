import { expand, termCount } from 'polyreg';
import { formatCount } from 'polyreg/drawing';
import { fixed } from '../shared/prose.js';
import { bestTime, fitCakes, maxDegree } from './example.js';

const [together, alone, highest] = [fitCakes(2, true), fitCakes(2, false), fitCakes(maxDegree, false)];
const row = (interactions: boolean): string => expand([[3, 4]], { degree: 2, interactions }).values.join(', ');

export const numbers = {
  n: together.n,
  rmseTogether: fixed(together.rmse),
  rmseAlone: fixed(alone.rmse),
  timeCool: fixed(bestTime(together, 160), 0),
  timeHot: fixed(bestTime(together, 200), 0),
  timeAlone: fixed(bestTime(alone, 160), 0),
  highestDegree: maxDegree,
  highestTerms: highest.terms.length,
  rmseHighest: fixed(highest.rmse),
  rowTogether: row(true),
  rowAlone: row(false),
  count10: formatCount(termCount(10, 5)),
  count20: formatCount(termCount(20, 5)),
  count20Alone: termCount(20, 5, { interactions: false }),
  doubling: fixed(termCount(200, 3) / termCount(100, 3), 1),
};
