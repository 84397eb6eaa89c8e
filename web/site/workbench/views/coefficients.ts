import { html, nothing, type TemplateResult } from 'lit';
import { formatCount, formatNumber, superscript, table } from 'polyreg/drawing';
import { clipped, percent } from '../text.js';
import type { Outcome } from '../types.js';
import { hint } from './parts.js';

const mostTermsShown = 200;

/** With no thousands separator, which could pass for a decimal comma. */
const rounded = (value: number, digits: number): string => formatNumber(value, digits).replaceAll(',', '');

function termText(exponents: readonly number[], { inputs }: Outcome): string {
  const factors = exponents.map((power, i) =>
    power ? clipped(inputs[i].name) + (power > 1 ? superscript(power) : '') : '',
  );
  return factors.filter(Boolean).join(' × ') || 'constant';
}

export function coefficientTable(outcome: Outcome, most: number): TemplateResult {
  const { terms, settings } = outcome;
  const shown = terms.slice(0, most);
  return table({
    caption:
      shown.length < terms.length
        ? `The first ${most} of ${formatCount(terms.length)} terms; the report has all`
        : 'In the units of the table',
    head: ['Term', 'Coefficient', 'Standard error', `${percent(settings.level)} interval`, 't', 'p'],
    rows: shown.map(({ exponents, value, standardError, lower, upper, t, p }) => [
      termText(exponents, outcome),
      rounded(value, 7),
      rounded(standardError, 3),
      Number.isNaN(lower) ? '–' : `${rounded(lower, 5)} to ${rounded(upper, 5)}`,
      rounded(t, 3),
      p < 1e-4 ? '< 0.0001' : rounded(p, 2),
    ]),
  });
}

export function coefficientsView(outcome: Outcome): TemplateResult {
  const hasDate = [...outcome.inputs, outcome.output].some(({ kind }) => kind === 'date');
  return html`<div class="coefficients">${coefficientTable(outcome, mostTermsShown)}</div>
    ${hint('These are rounded for reading. To compute with the curve, copy the equation below, which keeps every digit that matters.')}
    ${hasDate ? hint('Here and in the equation, a date is its milliseconds since the start of 1970, in UTC.') : nothing}`;
}
