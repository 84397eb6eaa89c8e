import { html, nothing, type TemplateResult } from 'lit';
import { button, controls, formatNumber, table } from 'polyreg/drawing';
import type { Session } from '../session.js';
import { cellText, titleOf } from '../text.js';
import type { Outcome, RowDetail } from '../types.js';
import { numberField } from './parts.js';

const mostInputsShown = 3;

/** With `action`, this is the page's table, with a button in each row; without, the report's, with every input. */
export function rowTable(
  caption: string,
  outcome: Outcome,
  rows: RowDetail[],
  action?: (row: RowDetail) => unknown,
): TemplateResult {
  const { output } = outcome;
  const inputs = action && outcome.inputs.length > mostInputsShown ? [] : outcome.inputs;
  return table({
    caption,
    head: ['Line', ...(action ? ['Action', 'Studentized'] : []), 'Residual', ...inputs.map(titleOf), titleOf(output)],
    rows: rows.map((row) => [
      row.line,
      ...(action
        ? [action(row), row.excluded ? html`<span class="danger">excluded</span>` : formatNumber(row.studentized, 3)]
        : []),
      formatNumber(row.residual, 3),
      ...inputs.map((input, i) => cellText(input, row.x[i])),
      cellText(output, row.y),
    ]),
  });
}

export function rowsView(session: Session): TemplateResult {
  const { outcome, settings } = session;
  const action = ({ line, excluded }: RowDetail): TemplateResult =>
    html`<button type="button" class="small" @click=${() => session.toggleLine(line)}>
      ${excluded ? 'Bring back' : 'Exclude'}<span class="unseen"> line ${line}</span>
    </button>`;
  const exclude = (line: number): void => {
    if (!Number.isInteger(line) || outcome?.points.lines.includes(line) === false)
      throw new Error(`Line ${line} is not a row of the fit.`);
    if (!settings.excluded.includes(line)) session.toggleLine(line);
  };
  if (!outcome && !session.failure) return html``;
  return html`<div class="rows">
    ${outcome ? rowTable('Rows furthest from the fit', outcome, outcome.notable, action) : nothing}
    ${controls(
      numberField('Exclude by line number', undefined, exclude),
      settings.excluded.length > 0 &&
        button({
          label: `Bring all back (${settings.excluded.length})`,
          onClick: () => session.change({ excluded: [] }),
        }),
    )}
  </div>`;
}
