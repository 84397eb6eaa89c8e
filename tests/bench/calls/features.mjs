import { SingularValueDecomposition } from 'ml-matrix';
import { byRow, csv } from '../data.mjs';
import { conditionNumber, expand, readTable, sampleData, termCount, textbookFit } from '../library.mjs';
import { gram, leastSquares, polynomial, powers } from '../reference.mjs';

const degree = 3;

export function featureCalls(data) {
  const { x, y } = data;
  const columns = powers(degree, x);
  const condition = Math.sqrt(new SingularValueDecomposition(gram(columns)).condition);
  const { fitted } = leastSquares(degree, data);
  const text = csv(data);
  const textbook = (solver) => [
    `\`textbookFit\`, '${solver}'`,
    () => textbookFit(x, y, { degree, solver }),
    (result) => [result.fitted, fitted],
  ];
  return [
    ['`termCount`', () => termCount(10, 5), (count) => [count, 3003, 0]],
    ['`expand`', () => expand(x, { degree }), ({ values }) => [values, byRow(columns).flat()]],
    ['`conditionNumber`', () => conditionNumber(x, { degree }), (result) => [result, condition]],
    ...['normal-equations', 'qr', 'svd'].map(textbook),
    [
      '`sampleData`',
      () => sampleData('quadratic', { n: x.length }),
      (sample) => [sample.truth, sample.x.map(polynomial([2, -0.5, 0.8]))],
    ],
    ['`readTable`', () => readTable(text), ({ columns: read }) => [read.y, y, 0]],
  ];
}
