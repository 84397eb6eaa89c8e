import { type DegreeScore, selectDegree } from 'polyreg';
import { curve, formatNumber, plot, points, rule, table } from '../drawing/index.js';
import type { Rows } from '../scenes/row-log.js';
import { highestDegree } from '../setting-controls.js';

interface DegreeErrors {
  /** The degree that `selectDegree` picks. */
  degree: number;
  scores: DegreeScore[];
  method: string;
}

/** Every point is held out in its turn, so the fit on show can still use them all. */
function degreeErrors({ x, y }: Rows): DegreeErrors | undefined {
  const few = x.length <= 500;
  const distinct = few ? new Set(x).size : Infinity;
  const maxDegree = Math.min(highestDegree, distinct - 2);
  try {
    const { degree, scores } = selectDegree(x, y, { maxDegree, criterion: few ? 'loo' : 'cv' });
    return { degree, scores, method: few ? 'leave-one-out' : '10-fold' };
  } catch {
    return undefined;
  }
}

const errorsByRows = new WeakMap<Rows, DegreeErrors | undefined>();

export function degreePlot(data: Rows, current: number, height: number): unknown {
  if (!errorsByRows.has(data)) errorsByRows.set(data, degreeErrors(data));
  const errors = errorsByRows.get(data);
  const scores = errors?.scores ?? [];
  const x = scores.map(({ degree }) => degree);
  const training = scores.map(({ trainingRmse }) => trainingRmse);
  const held = scores.map(({ score }) => score);
  const best = errors && `The held-out error (${errors.method}) favours degree ${errors.degree}.`;
  const favourite = { x: [errors?.degree ?? 0], y: [held[errors?.degree ?? 0]] };
  const rows = scores.map((row) => [row.degree, formatNumber(row.trainingRmse, 6), formatNumber(row.score, 6)]);
  return plot({
    x: {
      label: 'Degree',
      type: 'integer',
      domain: [-0.4, Math.max(highestDegree, current) + 0.4],
      ticks: [0, 3, 6, 9, 12, 15],
    },
    y: { label: 'Error by degree (RMSE)', domain: [0, 1.45 * training[0] || 1] },
    height,
    summary: `Training and held-out error against degree. ${best ?? 'There are too few points to hold any out.'}`,
    table: () => table({ caption: 'Error by degree', head: ['Degree', 'Training', 'Held out'], rows }),
    marks: [
      rule({ x: current, role: 'fit', width: 14, opacity: 0.12 }),
      curve({ x, y: training, role: 'train', label: 'training', width: 1.5, glide: false }),
      curve({ x, y: held, role: 'held', label: 'held out', width: 1.5, glide: false }),
      points({ x, y: training, radius: 2 }),
      points({ x, y: held, role: 'held', radius: 2.75 }),
      errors &&
        points({ ...favourite, role: 'held', shape: 'dot', radius: 5, label: `best: ${errors.degree}`, name: '' }),
    ],
  });
}
