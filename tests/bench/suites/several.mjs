import { PolynomialRegressor } from '@rainij/polynomial-regression-js';
import { check, peerTolerance } from '../answers.mjs';
import { byRow, named, severalInputs } from '../data.mjs';
import { atLeast, rowsLabel, table } from '../results.mjs';
import { timeFit } from '../timed-fit.mjs';
import { measure, settings } from '../timing.mjs';

const degree = 3;

async function timeShape(inputs, rows, timeNative) {
  const data = severalInputs(settings.quick ? 400 : rows, inputs);
  const [x, y] = [byRow(data.x), byRow([data.y])];
  const [native] = timeNative('linear_regression', data, [degree]);
  const at = x.slice(0, native.value.length);
  const rainij = await measure(() => {
    const model = new PolynomialRegressor(degree);
    model.fit(x, y);
    return model;
  });
  check('rainij', rainij.value.predict(at).flat(), native.value, peerTolerance);
  return {
    Data: `${inputs} inputs × ${rowsLabel(rows)} rows`,
    'Named columns, ms': await timeFit(`${inputs} columns`, [named(data.x), data.y, { degree }], at, native.value),
    'Rows, ms': await timeFit(`rows of ${inputs}`, [x, data.y, { degree }], at, native.value),
    'rainij, ms': rainij.ms,
    'scikit-learn, ms': native.ms,
  };
}

/** Several inputs, beside rainij and scikit-learn. */
export default async function run({ timeNative }) {
  const rows = [await timeShape(5, 1e5, timeNative), await timeShape(10, 2e4, timeNative)];
  const leads = (peer) => rows.map((row) => row[`${peer}, ms`] / row['Named columns, ms']);
  return {
    targets: [
      atLeast('`fit`, 5 and 10 inputs, degree 3: lead over rainij', leads('rainij'), 100),
      atLeast('The same: lead over scikit-learn', leads('scikit-learn'), 1, 3),
    ],
    tables: [table(`Degree ${degree}`, rows)],
  };
}
