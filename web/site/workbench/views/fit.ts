import { html, nothing, type TemplateResult } from 'lit';
import { type Editing, formatCount, formatNumber, plot, readouts } from 'polyreg/drawing';
import type { Session } from '../session.js';
import { counted, percent } from '../text.js';
import type { Outcome } from '../types.js';
import { hint } from './parts.js';
import { fitPlot, residualHistogram, residualPlot } from './plots.js';

export function statisticsView({ degree, statistics, settings, output }: Outcome): TemplateResult {
  const { n, rSquared, adjustedRSquared, rmse, residualStandardError, chiSquared, degreesOfFreedom, ridge } =
    statistics;
  const inUnits = (value: number): string => `${formatNumber(value)} ${output.kind === 'date' ? 'ms' : output.unit}`;
  return readouts(
    { label: 'Degree', value: String(degree), role: 'fit' },
    { label: 'Rows used', value: formatCount(n) },
    { label: 'R²', value: formatNumber(rSquared, 6) },
    { label: 'Adjusted R²', value: formatNumber(adjustedRSquared, 6) },
    { label: 'RMSE', value: inUnits(rmse) },
    settings.weighting === 'none' && { label: 'Residual SD', value: inUnits(residualStandardError) },
    settings.weighting === 'sigma' && {
      label: `χ² (${formatNumber(degreesOfFreedom)} degrees of freedom)`,
      value: chiSquared,
    },
    ridge > 0 && { label: 'Ridge λ', value: ridge },
  );
}

function legend({ bands, settings }: Outcome): unknown {
  if (!bands) return nothing;
  if (!Number.isFinite(bands.confidence.lower[0]))
    return hint('This fit has no bands: they need an unpenalised fit with rows to spare.');
  const level = percent(settings.level);
  return html`<p class="note legend">
    <span class="confidence">${level} confidence band, for the curve</span>
    <span class="prediction">${level} prediction band, for a new reading</span>
  </p>`;
}

export function fitView(session: Session, outcome: Outcome): TemplateResult {
  const { across, y, residuals, lines } = outcome.points;
  const picking = (values: Float64Array): Editing => ({
    x: across,
    y: values,
    onPick: (i) => session.toggleLine(lines[i]),
  });
  const gaps = `${counted(outcome.incomplete, 'row')} with a missing value ${outcome.incomplete === 1 ? 'is' : 'are'} left out.`;
  return html`${statisticsView(outcome)}
    ${outcome.incomplete > 0 ? hint(gaps) : nothing}
    ${outcome.warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    <div class="main-plot">${plot({ ...fitPlot(outcome), edit: picking(y) })}</div>
    ${legend(outcome)}
    <h3>Residuals</h3>
    ${hint('A good fit leaves an even, shapeless scatter. Pick a point on either plot to exclude it or bring it back.')}
    <div class="residuals">
      ${plot({ ...residualPlot(outcome), edit: picking(residuals) })}${plot(residualHistogram(outcome))}
    </div>`;
}
