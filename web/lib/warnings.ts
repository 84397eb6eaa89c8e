import type { Estimates } from './estimates.js';
import type { Warning } from './types.js';
import { chiSquaredPValue } from './wasm/generated/calls.js';

export function warningsFor(model: Estimates, aliased: readonly number[] | undefined, converged: boolean): Warning[] {
  const warnings: Warning[] = [];
  const { skipped } = model;
  if (skipped > 0) {
    const rows = skipped === 1 ? '1 row with a missing value was' : `${skipped} rows with a missing value were`;
    warnings.push({ code: 'skipped-rows', message: `${rows} skipped. Use missing: 'error' to refuse such rows.` });
  }
  if (aliased) {
    const names = aliased.slice(0, 10).map((term) => model.termNames[term]);
    const rest = aliased.length > 10 ? ` and ${aliased.length - 10} more` : '';
    warnings.push({
      code: 'aliased-terms',
      message: `These terms depend on earlier ones, so their coefficients are 0: ${names.join(', ')}${rest}. Use terms to leave them out.`,
    });
  }
  if (model.degreesOfFreedom === 0) {
    warnings.push({
      code: 'saturated-fit',
      message:
        'There are as many coefficients as rows, so the noise cannot be estimated. Add rows or lower the degree.',
    });
  }
  if (model.chiSquared > model.degreesOfFreedom && chiSquaredPValue(model.resident) < 0.001) {
    warnings.push({
      code: 'poor-fit',
      message:
        'The residuals are too large for sigma (p < 0.001), so errors and bands are too narrow. Try another degree, or check sigma.',
    });
  }
  if (!converged) {
    warnings.push({
      code: 'not-converged',
      message: 'The robust weights were still changing at the last iteration. Try more rows or a lower degree.',
    });
  }
  if (!model.coefficients.every(Number.isFinite)) {
    warnings.push({
      code: 'coefficient-overflow',
      message: 'Some plain coefficients are too large for a double. predict and equation are unaffected; use those.',
    });
  }
  return warnings;
}
