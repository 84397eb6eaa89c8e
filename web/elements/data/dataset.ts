import { sampleData } from 'polyreg';
import { type Axis, type Domain, extent, padded } from '../drawing/index.js';

/** Two columns, with what a plot needs to show them. NaN is a missing value. */
export interface Dataset {
  x: Float64Array;
  y: Float64Array;
  xAxis: Axis;
  yAxis: Axis;
  /** The curve that synthetic points were drawn from. */
  truth?: { x: Float64Array; y: Float64Array };
  /** Where the data come from, or what could not be read. */
  note?: string;
}

type AxisName = Pick<Axis, 'label' | 'type'>;

export function datasetOf(x: Float64Array, y: Float64Array, xName: AxisName, yName: AxisName): Dataset {
  return {
    x,
    y,
    xAxis: { ...xName, domain: padded(extent(x), 0.05) },
    yAxis: { ...yName, domain: padded(extent(y), 0.12) },
  };
}

function covering(axis: Axis, values: Float64Array): Axis {
  const [least, greatest]: Domain = extent(values);
  const inside = least >= axis.domain[0] && greatest <= axis.domain[1];
  return inside ? axis : { ...axis, domain: padded([least, greatest]) };
}

/** `base` with other points. Its axes hold still unless a point lies beyond them. */
export function withPoints(base: Dataset, x: Float64Array, y: Float64Array): Dataset {
  return { ...base, x, y, xAxis: covering(base.xAxis, x), yAxis: covering(base.yAxis, y) };
}

/** The rows of `data` that have both values; with a `seed`, shuffled. */
export function completeRows(data: Dataset, seed?: number): Dataset {
  if (seed === undefined && !data.x.includes(NaN) && !data.y.includes(NaN)) return data;
  const rows = new Uint32Array(data.x.length)
    .map((_, row) => row)
    .filter((row) => !Number.isNaN(data.x[row] + data.y[row]));
  if (seed !== undefined && rows.length > 1) {
    const keys = sampleData('flat', { n: data.x.length, spacing: 'random', seed }).x;
    rows.sort((a, b) => keys[a] - keys[b]);
  }
  const pick = (column: Float64Array): Float64Array => new Float64Array(rows.length).map((_, i) => column[rows[i]]);
  return { ...data, x: pick(data.x), y: pick(data.y) };
}
