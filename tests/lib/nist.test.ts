import { fit } from 'polyreg';
import { test } from 'vitest';
import { sharedDataMissing } from '../support/paths.js';
import { expectClose, largest } from './support/expect.js';
import { nistNames, readNist } from './support/nist.js';

test.skipIf(sharedDataMissing).for(nistNames)('%s: 13 digits in the coefficients and 10 in their errors', (name) => {
  const certified = readNist(name);
  const model = fit(certified.x, certified.y, certified.options);
  const first = certified.options.intercept ? 0 : 1;
  const exact = certified.residualStandardError === 0;
  const zeroFloor = (k: number) => (exact ? 1e-10 * Math.abs(certified.coefficients[k]) : 0);
  expectClose(model.coefficients.slice(first), certified.coefficients, 1e-13, 0, 'coefficients');
  expectClose(model.standardErrors.slice(first), certified.standardErrors, 1e-10, zeroFloor, 'standardErrors');
  expectClose(model.rSquared, certified.rSquared, 1e-10);
  expectClose(
    model.residualStandardError,
    certified.residualStandardError,
    1e-10,
    exact ? 1e-15 * largest(certified.y) : 0,
  );
  if (!exact) expectClose(model.fStatistic, certified.fStatistic, 1e-10);
});
