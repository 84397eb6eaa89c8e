import type { TemplateResult } from 'lit';
import { fit } from 'polyreg';
import { curve, plot, rule } from '../drawing/index.js';
import type { StreamRun } from '../scenes/stream-run.js';

const windows = [20, 30, 40, 60, 80, 100, 130, 160, 200, 250, 300, 350, 400];

/** The trade behind the window: a longer one narrows the band, but follows the drift less well. */
export function windowPlot(run: StreamRun, level: number, top: number, height: number): TemplateResult {
  const { degree = 2, window = 0 } = run.options;
  const x = windows.filter((size) => size <= run.truth.length && size > degree + 1);
  const trials = x.map((size) => {
    const [rows, truth] = [run.rows.last(size), run.truth.last(size)];
    const model = fit(rows.x, rows.y, { degree });
    const { y, upper } = model.interval(rows.x[size - 1], { level });
    return { reach: upper - y, miss: model.score(truth.x, truth.y).rmse };
  });
  return plot({
    x: { label: 'Window (points)', domain: [0, 410] },
    y: { label: 'Band and error by window', domain: [0, top] },
    height,
    summary:
      'For each window: the half-width of the confidence band at the newest point, and the RMSE against the truth.',
    marks: [
      rule({ x: window, role: 'fit', width: 14, opacity: 0.12 }),
      curve({ x, y: trials.map(({ reach }) => reach), label: 'band half-width', width: 1.75 }),
      curve({ x, y: trials.map(({ miss }) => miss), role: 'truth', label: 'gap to truth' }),
    ],
  });
}
