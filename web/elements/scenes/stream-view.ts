import type { Dataset } from '../data/dataset.js';
import { type Axis, type Domain, extent, padded, plot, points, rounded } from '../drawing/index.js';
import { dataRange, fitMarks, fitSummary, type Look, truthMark } from './fit-view.js';
import type { Rows } from './row-log.js';
import type { StreamRun } from './stream-run.js';

/** How much of the past a windowed plot shows, as a multiple of the window. */
const lookBack = 1.6;
const heldDomains = new WeakMap<StreamRun, Domain>();

function countWithin({ x }: Rows, span: number): number {
  const oldest = extent(x)[1] - span;
  return (
    x.length -
    Math.max(
      0,
      x.findIndex((value) => value >= oldest),
    )
  );
}

/** The rows in view, and how many of them the fit still holds. */
function inView({ rows, options: { window, span, halfLife } }: StreamRun): [Rows, number] {
  const all = rows.last(Infinity);
  if (window) return [rows.last(lookBack * window), window];
  if (span) return [rows.last(countWithin(all, lookBack * span)), countWithin(all, span)];
  return [halfLife ? rows.last(6 * halfLife) : all, Infinity];
}

/** A range that moves only when the values leave it or shrink to a small part of it. */
function heldDomain(run: StreamRun, values: Float64Array): Domain {
  const [least, greatest] = extent(values);
  const held = heldDomains.get(run);
  if (held && least >= held[0] && greatest <= held[1] && 3 * (greatest - least) > held[1] - held[0]) return held;
  const domain = rounded(padded([least, greatest], 0.15), 10);
  heldDomains.set(run, domain);
  return domain;
}

/** Fixed axes for a finite data set; otherwise x follows the newest rows. */
export function streamAxes(run: StreamRun, data: Dataset): { xAxis: Axis; yAxis: Axis } {
  const endless = typeof run.feed === 'function';
  if (!endless && !run.pushed) return data;
  const [{ x, y }] = inView(run);
  const [least, greatest] = extent(x);
  if (!run.pushed) {
    const { window, span, halfLife } = run.options;
    const from = x.length ? least : 0;
    const width = Math.max(lookBack * (window ?? span ?? 0) || 6 * (halfLife ?? 0) || 100, greatest - from);
    return { xAxis: { ...data.xAxis, domain: [from, from + 1.06 * width] }, yAxis: data.yAxis };
  }
  // Pushed numbers of this size are all but always Date.now().
  const type = data.xAxis.type ?? (least > 1e11 && greatest < 1e13 ? 'local-time' : undefined);
  const label = type && data.xAxis.label === 'x' ? 'Time' : data.xAxis.label;
  return {
    xAxis: { label, type, domain: padded([least, greatest], 0.04) },
    yAxis: { ...data.yAxis, domain: heldDomain(run, y) },
  };
}

export function streamPlot(run: StreamRun, data: Dataset, look: Look): unknown {
  const { model } = run;
  const [{ x, y }, held] = inView(run);
  const split = Math.max(0, x.length - held);
  const range = dataRange(model);
  const [from, to] = look.x.domain;
  // The fit says nothing about rows that it has let go, so it is drawn from the start of its window.
  const domain: Domain = [split && range ? Math.max(from, range[0]) : from, to];
  const [band, trend] = fitMarks(model, { ...look, x: { ...look.x, domain } }, 'fit');
  const forgotten = { x: x.subarray(0, split), y: y.subarray(0, split) };
  return plot({
    ...look,
    data: range,
    summary: fitSummary(model, look),
    marks: [
      band,
      truthMark(run.truth.length ? { truth: run.truth.last(Math.min(x.length, 2000)) } : data),
      split > 0 && points({ ...forgotten, role: 'neutral', shape: 'ring', radius: 2, label: 'forgotten' }),
      points({ x: x.subarray(split), y: y.subarray(split), name: 'Points', radius: x.length > 60 ? 2.5 : undefined }),
      trend,
    ],
  });
}
