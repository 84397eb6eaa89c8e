import { html, nothing, type TemplateResult } from 'lit';
import type { Curve, Model } from 'polyreg';
import type { BandKind } from '../api.js';
import type { Dataset } from '../data/dataset.js';
import {
  type Axis,
  band,
  curve,
  formatCount,
  formatNumber,
  type Mark,
  type PlotOptions,
  readouts,
} from '../drawing/index.js';

export const bandKinds = ['none', 'confidence', 'prediction'] as const;

/** How the main plot is framed, and which band it shows. */
export interface Look extends Pick<PlotOptions, 'height'> {
  x: Axis;
  y: Axis;
  band: BandKind;
  level: number;
}

const curves = new WeakMap<Model, { key: string; curve: Curve }>();
const equations = new WeakMap<Model, TemplateResult>();

function curveOf(model: Model, { x, band, level }: Look): Curve {
  const key = [x.domain, band, level].join();
  const known = curves.get(model);
  if (known?.key === key) return known.curve;
  const [from, to] = x.domain;
  const made = model.curve({ from, to, points: 240, level, kind: band === 'none' ? undefined : band });
  curves.set(model, { key, curve: made });
  return made;
}

/** The band, to go behind the points, and the curve, to go over them. */
export function fitMarks(model: Model | undefined, look: Look, label: string): [Mark | false, Mark | false] {
  if (!model) return [false, false];
  const fitted = curveOf(model, look);
  const bandLabel = `${formatNumber(100 * look.level)}% ${look.band}`;
  return [
    look.band !== 'none' && band({ ...fitted, label: bandLabel, labelAt: 0.2 }),
    curve({ ...fitted, label, width: 2.5 }),
  ];
}

export function truthMark({ truth }: Pick<Dataset, 'truth'>): Mark | undefined {
  return truth && curve({ ...truth, role: 'truth', label: 'truth', labelAt: 0.4, glide: false });
}

/** Names the wider of the shaded regions, if there is room. */
export function outsideNote(model: Model | undefined): Mark | undefined {
  const range = dataRange(model);
  if (!range) return undefined;
  return ({ x, left, right, top, labels }) => {
    const [before, after] = [x(range[0]) - left, right - x(range[1])];
    const middle = before >= after - 1 ? left + before / 2 : right - after / 2;
    if (Math.max(before, after) > 54) labels.push({ text: 'no data', role: 'neutral', anchors: [[middle, top + 28]] });
    return nothing;
  };
}

export function dataRange(model: Model | undefined): PlotOptions['data'] {
  return model && [model.domain[0][0], model.domain[0][1]];
}

export function fitSummary(model: Model | undefined, { x, y }: Look): string {
  const subject = `${y.label} against ${x.label}`;
  if (!model) return `${subject}, with no fit yet.`;
  const quality = `R² ${formatNumber(model.rSquared)}, RMSE ${formatNumber(model.rmse)}`;
  return `${subject}: ${formatCount(model.n)} points and their fit of degree ${model.degree}, with ${quality}.`;
}

/** The library's text with raised exponents, broken between terms only. */
function equation(model: Model): TemplateResult {
  const known = equations.get(model);
  if (known) return known;
  const text = model
    .equation()
    .replace(/(?<=\d)e\+?(-?\d+)/g, '×10^$1')
    .replaceAll('-', '−')
    .replaceAll('*', '\u200a');
  const raised = (term: string): unknown[] =>
    term.split(/\^(−?\d+)/).map((part, i) => (i % 2 ? html`<sup>${part}</sup>` : part));
  const terms = text.split(/(?<= )(?=[+−] (?![^(]*\))|where)/).map((term) => html`<span>${raised(term)}</span>`);
  const made = html`<p class="equation ${text.length > 80 ? 'long' : ''}" part="equation">${terms}</p>`;
  equations.set(model, made);
  return made;
}

export function statistics(model: Model, total = model.n): TemplateResult {
  return readouts(
    { label: 'Points', value: formatCount(model.n) + (total > model.n ? ` of ${formatCount(total)}` : '') },
    { label: 'R²', value: model.rSquared },
    { label: 'Adjusted R²', value: model.adjustedRSquared },
    { label: 'RMSE', value: model.rmse },
  );
}

/** The equation beside its statistics. `total` counts the points that are still to come too. */
export function result(model: Model | undefined, total?: number): unknown {
  return model ? html`<div class="result">${equation(model)}${statistics(model, total)}</div>` : nothing;
}
