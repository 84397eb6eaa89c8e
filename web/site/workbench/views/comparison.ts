import { html, type TemplateResult } from 'lit';
import {
  curve,
  type Domain,
  extent,
  formatNumber,
  type PlotOptions,
  padded,
  plot,
  points,
  rule,
  table,
} from 'polyreg/drawing';
import type { Session } from '../session.js';
import type { Comparison, Outcome } from '../types.js';
import { hint } from './parts.js';
import { failureView } from './status.js';

export function comparisonTable(
  { degree, rows }: Comparison,
  outcome: Outcome,
  choose?: (degree: number) => void,
): TemplateResult {
  const criterion = (value: number): string => (Number.isFinite(value) ? value.toFixed(1).replace('-', '−') : '–');
  const { robust, ridge } = outcome.settings;
  const basis = robust !== 'none' || ridge === 'auto' ? ' for least squares' : '';
  const label = (own: number): unknown =>
    choose
      ? html`<button type="button" class="small" aria-label="Use degree ${own}" aria-pressed=${own === outcome.degree}
          @click=${() => choose(own)}>${own}</button>`
      : own;
  return table({
    caption: `Cross-validation suggests degree ${degree}${basis}`,
    head: ['Degree', 'RMSE', 'Held-out RMSE', 'AIC', 'BIC'],
    rows: rows.map((row) => [
      label(row.degree),
      formatNumber(row.trainingRmse),
      `${formatNumber(row.score)} ± ${formatNumber(row.standardError, 2)}`,
      criterion(row.aic),
      criterion(row.bic),
    ]),
  });
}

function comparisonPlot({ degree, rows }: Comparison, outcome: Outcome): PlotOptions {
  const x = rows.map((row) => row.degree);
  const [training, heldOut] = [rows.map((row) => row.trainingRmse), rows.map((row) => row.score)];
  const [least, greatest] = extent(training, heldOut);
  const isLog = least > 0 && greatest > 10 * least;
  const domain: Domain = isLog ? [least / 1.5, greatest * 1.5] : padded([least, greatest], 0.1);
  const { unit } = outcome.output;
  return {
    x: { label: 'Degree', domain: [-0.3, x.length - 0.7], type: 'integer' },
    y: { label: unit ? `RMSE (${unit})` : 'RMSE', domain, type: isLog ? 'log' : 'linear' },
    height: (width) => (width > 500 ? 390 : 280),
    summary: `Error against degree, on the fitted rows and on held-out rows. Cross-validation suggests degree ${degree}.`,
    marks: [
      rule({ x: outcome.degree, role: 'fit', label: 'in use' }),
      curve({ x, y: training, role: 'train', width: 1.5, label: 'fitted rows', glide: false }),
      curve({ x, y: heldOut, role: 'held', width: 1.5, label: 'held out', glide: false }),
      points({ x, y: training, radius: 3 }),
      points({ x, y: heldOut, role: 'held', radius: 3 }),
    ],
  };
}

export function comparisonView(session: Session, outcome: Outcome): unknown {
  const { comparison, failure } = session;
  if (!comparison)
    return failure?.stage === 'compare'
      ? failureView(session, 'compare')
      : html`<p class="note pending">Comparing…</p>`;
  return html`${hint('Rows are held out in turn and predicted from the rest. Auto takes the lowest degree within one standard error of the best.')}
    <div class="comparison">
      ${plot(comparisonPlot(comparison, outcome))}${comparisonTable(comparison, outcome, (degree) => session.change({ degree }))}
    </div>`;
}
