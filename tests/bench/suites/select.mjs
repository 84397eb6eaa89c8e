import { check } from '../answers.mjs';
import { column, oneInput } from '../data.mjs';
import { selectDegree } from '../library.mjs';
import { leastSquares } from '../reference.mjs';
import { atLeast, atMost, table } from '../results.mjs';
import { timeFit } from '../timed-fit.mjs';
import { measure, sized } from '../timing.mjs';

const maxDegree = 15;
const folds = 10;

/** Cross-validation, beside scikit-learn and beside one fit. */
export default async function run({ timeNative }) {
  const { x, y } = oneInput(sized(1e5));
  const [native] = timeNative('cross_validate', { x: [x], y }, [maxDegree, folds]);
  const scores = (selection) => selection.scores.map(({ score }) => score);

  const given = column(x.length, (i) => i % folds);
  const sameFolds = await measure(() => selectDegree(x, y, { maxDegree, folds: given }));
  check("selectDegree on scikit-learn's folds", scores(sameFolds.value), native.value, 1e-7);
  const shuffled = await measure(() => selectDegree(x, y, { maxDegree, folds }));
  // Other folds give slightly different errors.
  check('selectDegree', scores(shuffled.value), native.value, 0.01);
  const oneFit = await timeFit('fit', [x, y, { degree: maxDegree }], x, leastSquares(maxDegree, { x, y }).fitted);

  return {
    targets: [
      atLeast(
        '`selectDegree`, 10 folds, to degree 15, 1e5 rows: lead over scikit-learn',
        [native.ms / shuffled.ms],
        200,
      ),
      atMost('The same: time over one fit at degree 15', [shuffled.ms / oneFit], 4, 2),
    ],
    tables: [
      table('100,000 rows, 10 folds, degrees 0 to 15', [
        { Work: '`selectDegree`', ms: shuffled.ms },
        { Work: '`selectDegree`, with a fold for each row', ms: sameFolds.ms },
        { Work: 'One `fit` at degree 15', ms: oneFit },
        { Work: "scikit-learn's `cross_val_score`", ms: native.ms },
      ]),
    ],
  };
}
