import { html, type TemplateResult } from 'lit';
import type { Model } from 'polyreg';
import type { Dataset } from '../data/dataset.js';
import { attempt, clamp, type Editing, errorBox } from '../drawing/index.js';
import type { DescentRun } from '../scenes/descent-run.js';
import { chasePlot, descentStatus, lossPlot } from '../scenes/descent-view.js';
import { type Look, result } from '../scenes/fit-view.js';
import type { StreamRun } from '../scenes/stream-run.js';
import { streamPlot } from '../scenes/stream-view.js';
import { degreePlot } from './degree-view.js';
import { windowPlot } from './window-view.js';

/** From this width, in px, the small plots stand beside the main one. */
export const wideBoard = 840;

/** The height of the main plot and of each small one; side by side, the two columns end level. */
function heights(width: number, { height }: Look): [main: number, small: number] {
  const wide = width >= wideBoard;
  const main = Number(height ?? (wide ? clamp(0.372 * width, [380, 560]) : clamp(0.6 * width, [290, 420])));
  return [main, wide ? (main + 70) / 2 : 200];
}

function board(main: unknown[], side: unknown[]): TemplateResult {
  return html`<div>${main}</div><div class="side">${side}</div>`;
}

export function descentBoard(
  run: DescentRun,
  rows: Dataset,
  model: Model | undefined,
  look: Look,
  width: number,
  edit?: Editing,
): TemplateResult {
  const [height, small] = heights(width, look);
  return board(
    [chasePlot(rows, model, run, { ...look, height }, edit), result(model, run.data.x.length), descentStatus(run)],
    [lossPlot(run, small), degreePlot(rows, run.options.degree, small)],
  );
}

export function streamBoard(run: StreamRun, data: Dataset, look: Look, width: number): TemplateResult {
  const [height, small] = heights(width, look);
  const { degree = 2, window = 0 } = run.options;
  const status = html`<p class="note status" part="status">
    The fit keeps the last ${window} points. A longer window narrows the band, but lags behind the drift.</p>`;
  return board(
    [streamPlot(run, data, { ...look, height }), result(run.model), run.failure ? errorBox(run.failure) : status],
    [
      attempt(() => windowPlot(run, look.level, 0.3 * data.yAxis.domain[1], small)),
      degreePlot(run.rows.last(window), degree, small),
    ],
  );
}
