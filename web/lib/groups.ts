import { invalid, shown } from './errors.js';
import { cellsOf } from './fields.js';
import type { Data } from './inputs.js';
import { copyValues, isDate, newColumn, type Values } from './values.js';

/** A table's rows sorted into groups, which keep the order of their first rows, as the rows do within each. */
export class Groups {
  readonly keys: unknown[] = [];
  /** Where each group starts among the sorted rows, and then their count. */
  readonly starts: Uint32Array;
  /** The sorted place of each row, unless the rows were in order. */
  private readonly places: Uint32Array | undefined;
  private readonly columns: (Float64Array | undefined)[];
  private readonly data: Data;

  constructor(data: Data, source: object, by: unknown) {
    const { rows } = data.shape;
    const { values: cells, label } = cellsOf(source, by, 'by');
    if (cells.length !== rows) {
      throw invalid(
        `${label} has ${cells.length} rows, but ${data.labels[0]} has ${rows}. They must be the same length.`,
      );
    }
    const runs = this.runsOf(cells, label);
    this.data = data;
    this.starts = new Uint32Array(this.keys.length + 1);
    for (let run = 0, first = 0; run < runs.count; first = runs.ends[run++]) {
      this.starts[runs.groups[run] + 1] += runs.ends[run] - first;
    }
    for (let group = 0; group < this.keys.length; group++) this.starts[group + 1] += this.starts[group];
    this.places = runs.count === this.keys.length ? undefined : placesOf(runs, this.starts.slice(), rows);
    this.columns = data.columns.map((values, column) => values && this.sorted(values, data.labels[column]));
  }

  /** The rows of the groups from `first` up to `end`. */
  table(first: number, end: number): Data {
    const [from, to] = [this.starts[first], this.starts[end]];
    const columns = this.columns.map((values) => values?.subarray(from, to));
    return { ...this.data, shape: { ...this.data.shape, rows: to - from }, columns };
  }

  /** Where a group's row stands in the caller's data. */
  rowOf(group: number, row: number): number {
    const place = this.starts[group] + row;
    return this.places?.indexOf(place) ?? place;
  }

  /** Lists the keys too. Only the first row of a run has to be looked up. */
  private runsOf(cells: Values, label: string): Runs {
    const { keys } = this;
    const runs = new Runs();
    const index = new KeyIndex(keys);
    for (let row = 0, group = -1; row < cells.length; ) {
      const key = cells[row];
      // Rows that take turns, as a logger's channels do, need no look-up either.
      if (++group >= keys.length || keys[group] !== key) {
        if (typeof key === 'object' && key !== null && !isDate(key)) {
          throw invalid(
            `${label} at row ${row} is ${shown(key)}. A key must be a string, a number, a boolean or a Date. To group by several fields, join them into one string.`,
          );
        }
        group = index.placeOf(key);
      }
      row = cells instanceof Float64Array ? endOfNumbers(cells, row) : endOfCells(cells, row);
      runs.add(group, row);
    }
    return runs;
  }

  private sorted(values: Values, label: string): Float64Array {
    const { places } = this;
    let numbers = values;
    if (!(numbers instanceof Float64Array)) {
      numbers = newColumn(values.length);
      copyValues(values, label, 0, values.length, numbers, 0);
    }
    if (places === undefined) return numbers;
    const sorted = newColumn(places.length);
    for (let row = 0; row < places.length; row++) sorted[places[row]] = numbers[row];
    return sorted;
  }
}

/** Finds a key's place in a list, and adds it if it is new. */
class KeyIndex {
  private readonly keys: unknown[];
  private readonly places = new Map<unknown, number>();
  private readonly placesByTime = new Map<unknown, number>();
  /** Numbers or strings that only ever rise are all new, so the maps stay empty until one does not. */
  private rising = true;

  constructor(keys: unknown[]) {
    this.keys = keys;
  }

  placeOf(key: unknown): number {
    const { keys } = this;
    if (this.rising) {
      const last = keys.length > 0 ? keys[keys.length - 1] : key;
      const comparable = typeof key === typeof last && (typeof key === 'number' || typeof key === 'string');
      if (comparable && (keys.length === 0 || key > (last as typeof key))) return keys.push(key) - 1;
      this.rising = false;
      for (const [place, earlier] of keys.entries()) this.places.set(earlier, place);
    }
    const dated = typeof key === 'object' && key !== null;
    const places = dated ? this.placesByTime : this.places;
    const entry = dated ? (key as Date).getTime() : key;
    const place = places.get(entry) ?? keys.length;
    if (place === keys.length) places.set(entry, keys.push(key) - 1);
    return place;
  }
}

// Where the run that starts at `row` ends. An engine compares numbers unboxed only in a loop that has met nothing else.
function endOfNumbers(cells: Float64Array, row: number): number {
  let end = row + 1;
  for (const key = cells[row]; end < cells.length && cells[end] === key; ) end++;
  return end;
}

function endOfCells(cells: Values, row: number): number {
  let end = row + 1;
  for (const key = cells[row]; end < cells.length && cells[end] === key; ) end++;
  return end;
}

function doubled(values: Uint32Array): Uint32Array {
  const longer = new Uint32Array(2 * values.length);
  longer.set(values);
  return longer;
}

/** Stretches of consecutive rows with one key. */
class Runs {
  count = 0;
  groups: Uint32Array = new Uint32Array(1024);
  ends: Uint32Array = new Uint32Array(1024);

  add(group: number, end: number): void {
    if (this.count === this.ends.length) [this.groups, this.ends] = [doubled(this.groups), doubled(this.ends)];
    this.groups[this.count] = group;
    this.ends[this.count++] = end;
  }
}

/** A counting sort. `next` starts as each group's first place. */
function placesOf({ count, groups, ends }: Runs, next: Uint32Array, rows: number): Uint32Array {
  const places = new Uint32Array(rows);
  for (let run = 0, row = 0; run < count; run++) {
    while (row < ends[run]) places[row++] = next[groups[run]]++;
  }
  return places;
}
