import { invalid } from './errors.js';
import type { LabelledColumn } from './fields.js';
import { type InputColumns, tableOf } from './inputs.js';
import { checkOptions, choice, finite, integer, positive } from './options.js';
import type { BandOptions, CurveOptions, RangeOptions, SolveOptions } from './types.js';
import { columnOf, isScalar, newColumn, numberOf } from './values.js';
import * as core from './wasm/generated/calls.js';
import type { Table } from './wasm/host.js';

// The options of bands and ranges, which `interval`, `curve`, `solve` and `inverse` share.

export const readingNames = ['level', 'weight', 'sigma'];
export const searchNames = ['from', 'to', ...readingNames];

export function levelOf(level: unknown = 0.95): number {
  const value = finite('level', level);
  if (value > 0 && value < 1) return value;
  throw invalid(`level must be between 0 and 1, such as 0.95; got ${value}.`);
}

export function bandOf({ kind = 'confidence', level }: BandOptions): core.BandOptions {
  return { kind: choice('kind', kind, core.bandKindNames), level: levelOf(level) };
}

/** How precise the new readings are. */
export function readingOf({ weight, sigma }: BandOptions): {
  weighting: core.Weighting;
  label: string;
  value: unknown;
} {
  if (weight !== undefined && sigma !== undefined)
    throw invalid("Give the new reading's weight or its sigma, not both.");
  if (sigma !== undefined) return { weighting: 'sigma', label: 'sigma', value: sigma };
  return { weighting: weight === undefined ? 'none' : 'weights', label: 'weight', value: weight ?? 1 };
}

export function bandTable(points: InputColumns, options: BandOptions): Table {
  const { weighting, label, value } = readingOf(options);
  if (weighting === 'none') return tableOf(points);
  const rows = points.columns[0].values.length;
  const values = isScalar(value) ? newColumn(rows).fill(positive(label, value)) : columnOf(value, label);
  const readings: LabelledColumn = { values, label };
  const table = tableOf(points, undefined, readings);
  table.shape.weighting = weighting;
  return table;
}

export function endOf(value: unknown, name: string): number {
  return finite(name, numberOf(value, name));
}

/** A range of x. An end that is not given is taken from `fallback`. */
function rangeOf({ from, to }: RangeOptions, { min, max }: core.Range): core.Range {
  const end = (value: unknown, name: string, fallback: number): number =>
    value === undefined ? fallback : value === Infinity || value === -Infinity ? value : endOf(value, name);
  return { min: end(from, 'from', min), max: end(to, 'to', max) };
}

/** The options of `solve` and `inverse`, for readings of weight 1. */
export function searchOf(options: SolveOptions): core.SolveOptions {
  const range = rangeOf(options, { min: Number.NaN, max: Number.NaN });
  return { range, level: levelOf(options.level), weighting: 'none', weight: 1 };
}

function evenlySpaced({ min: from, max: to }: core.Range, count: number): Float64Array {
  const halfStep = (to / 2 - from / 2) / (count - 1);
  if (!Number.isFinite(halfStep))
    throw invalid('curve needs a finite from and to. A curve set by hand has no domain to supply them.');
  const x = newColumn(count);
  for (let i = 0; i < count; i++) x[i] = i < count / 2 ? from + 2 * i * halfStep : to - 2 * (count - 1 - i) * halfStep;
  return x;
}

/** The x of `curve` and `points`, and what is left of the options for the band. */
export function gridOf(
  caller: string,
  given: CurveOptions | undefined,
  domain: readonly [number, number][],
): [Float64Array, BandOptions] {
  const { from, to, points = 200, ...band } = checkOptions(caller, given, ['points', 'kind', ...searchNames]);
  if (domain.length !== 1) throw invalid(`${caller} needs a model of one input; this one has ${domain.length}.`);
  const [[min, max]] = domain;
  return [evenlySpaced(rangeOf({ from, to }, { min, max }), integer('points', points, 2)), band];
}
