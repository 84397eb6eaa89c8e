import { fit, selectDegree } from '../library.mjs';
import { difference, leastSquaresUpTo, rootMeanSquare } from '../reference.mjs';

/** Choosing among degrees 0 to 10. */
export function choosingCalls(data) {
  const { x, y } = data;
  const n = x.length;
  const fits = leastSquaresUpTo(10, data);
  const rmse = fits.map(({ fitted }) => rootMeanSquare(difference(y, fitted)));
  const information = (penalty) =>
    rmse.map((error, d) => n * (Math.log(2 * Math.PI * error ** 2) + 1) + penalty * (d + 2));
  const leftOut = ({ fitted, leverage }) =>
    rootMeanSquare(y.map((value, i) => (value - fitted[i]) / (1 - leverage[i])));

  const select = (criterion, field, expected) => [
    `\`selectDegree\`, '${criterion}'`,
    () => selectDegree(x, y, { criterion }),
    ({ scores }) => [scores.map((score) => score[field]), expected, 1e-8],
  ];
  return [
    select('cv', 'trainingRmse', rmse),
    select('loo', 'score', fits.map(leftOut)),
    select('aic', 'score', information(2)),
    select('bic', 'score', information(Math.log(n))),
    [
      "`fit`, degree 'auto'",
      () => fit(x, y, { degree: 'auto' }),
      (model) => [model.predict(x), fits[model.degree].fitted],
    ],
  ];
}
