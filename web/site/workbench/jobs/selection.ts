import type { FitOptions } from 'polyreg';
import type { Table } from 'polyreg/table';
import type { Settings, Source } from '../types.js';

export interface Request {
  source: Source;
  settings: Settings;
}

export type Columns = Record<string, Float64Array>;

/** The complete rows of the chosen columns: first those in the fit, then the excluded ones. */
export interface Selection {
  all: Columns;
  lines: Float64Array;
  /** The leading part of `all`. */
  used: Columns;
  usedCount: number;
  /** Which columns of `used` play which part. */
  fields: { x: string[]; y: string; weights?: string; sigma?: string };
}

export const mapColumns = (columns: Columns, change: (values: Float64Array) => Float64Array): Columns =>
  Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, change(values)]));

export function chosenColumns(table: Table, { x, y, weighting, weightColumn }: Settings): Columns {
  if (x.length === 0 || x.includes(y)) {
    throw new Error(
      table.kinds.filter((kind) => kind !== 'text').length < 2
        ? 'A fit needs two columns of numbers or dates. If the table has them, check its delimiter and header above.'
        : 'The same column is both an input and the output. Choose another for one of them.',
    );
  }
  const names = [...x, y, ...(weighting === 'none' ? [] : [weightColumn])];
  return Object.fromEntries(names.map((name) => [name, table.columns[name] as Float64Array]));
}

/** The library names a bad row by its index; here it is named by its line in the file. */
function checkWeights({ used, lines }: Selection, { weighting, weightColumn }: Settings): void {
  if (weighting === 'none') return;
  const row = used[weightColumn].findIndex((value) => value < 0 || (value === 0 && weighting === 'sigma'));
  if (row < 0) return;
  const rule = weighting === 'sigma' ? 'A standard deviation must be above 0' : 'A weight cannot be negative';
  throw new Error(
    `${rule}, but line ${lines[row]} has ${used[weightColumn][row]}. Exclude it or choose another column.`,
  );
}

export function selectRows(table: Table, settings: Settings): Selection {
  const columns = chosenColumns(table, settings);
  const arrays = Object.values(columns);
  const excluded = new Set(settings.excluded);
  const kept: number[] = [];
  const setAside: number[] = [];
  for (let row = 0; row < table.rowCount; row++) {
    if (!arrays.some((values) => Number.isNaN(values[row])))
      (excluded.has(table.lines[row]) ? setAside : kept).push(row);
  }
  const order = kept.concat(setAside);
  const gather = (values: Float64Array): Float64Array => new Float64Array(order.length).map((_, i) => values[order[i]]);
  const all = mapColumns(columns, gather);
  const { x, y, weighting, weightColumn } = settings;
  const selection = {
    all,
    lines: gather(table.lines),
    used: mapColumns(all, (values) => values.subarray(0, kept.length)),
    usedCount: kept.length,
    fields: { x, y, ...(weighting === 'none' ? {} : { [weighting]: weightColumn }) },
  };
  checkWeights(selection, settings);
  return selection;
}

export function modelOptions(settings: Settings): Pick<FitOptions, 'interactions' | 'intercept' | 'ridge' | 'robust'> {
  const { x, interactions, intercept, ridge, robust } = settings;
  return {
    intercept,
    ...(x.length > 1 && { interactions }),
    ...(ridge !== 0 && { ridge }),
    ...(robust !== 'none' && { robust }),
  };
}

/** The inputs in the form that `predict` and `interval` take. */
export function inputsOf(columns: Columns, names: readonly string[]): Columns {
  return Object.fromEntries(names.map((name) => [name, columns[name]]));
}
