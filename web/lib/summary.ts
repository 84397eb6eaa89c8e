import type { Estimates } from './estimates.js';

function figure(value: number, digits = 6): string {
  if (Number.isNaN(value)) return 'NA';
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-4 || size >= 1e7) ? rounded.toExponential() : String(rounded);
}

function aligned(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
}

/** A line of the statistics that exist. */
function line(entries: readonly [string, number][]): string {
  return entries
    .filter(([, value]) => !Number.isNaN(value))
    .map(
      ([name, value]) => `${name}: ${Number.isSafeInteger(value) ? value : figure(value, Math.abs(value) < 1 ? 4 : 6)}`,
    )
    .join('   ');
}

export function writeSummary(model: Estimates): string {
  const table = model.termNames.map((name, j) => [
    name.replace(/\p{Cc}/gu, ' '),
    figure(model.coefficients[j], 7),
    figure(model.standardErrors[j]),
    figure(model.tValues[j], 4),
    figure(model.pValues[j], 3),
  ]);
  const statistics = [
    line([
      ['Rows', model.n],
      ['Degrees of freedom', model.degreesOfFreedom],
      ['Ridge', model.ridge || Number.NaN],
    ]),
    line([
      ['Residual standard error', model.residualStandardError],
      ['RMSE', model.rmse],
      ['Chi-squared', model.chiSquared],
    ]),
    line([
      ['R²', model.rSquared],
      ['Adjusted R²', model.adjustedRSquared],
    ]),
    line([
      ['F', model.fStatistic],
      ['p', model.fPValue],
      ['AIC', model.aic],
      ['BIC', model.bic],
    ]),
    ...model.warnings.map(({ message }) => `Warning: ${message}`),
  ].filter(Boolean);
  return [...aligned([['Term', 'Estimate', 'Std. error', 't', 'p'], ...table]), '', ...statistics].join('\n').trimEnd();
}
