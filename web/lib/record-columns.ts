import { markTimeKind } from './column-kind.js';
import { invalid, shown } from './errors.js';
import { borrowColumn } from './spare-columns.js';
import type { Kind } from './types.js';
import { kindOfValue, numberOf, type Values } from './values.js';

// Copies one field of every record into a column of numbers.

export type Row = Record<string | number, unknown>;
export type Accessor = (row: unknown, index: number) => unknown;

/** Stands for null. A read that might give undefined in place of a number would box every number. */
const missingRow: Row = /* @__PURE__ */ Object.create(null);

/** Takes the cells that are not plain numbers. The loops store those themselves. */
class ColumnWriter {
  readonly values: Float64Array;
  /** How many cells were not there at all, even as null. */
  absent = 0;
  /** That of the first value that is not missing, and how many rows are known to have none. */
  private kind: Kind | undefined;
  private missing = 0;
  private readonly role: string;
  private readonly label: string;

  constructor(rows: number, role: string, label: string) {
    this.values = borrowColumn(rows);
    this.role = role;
    this.label = label;
  }

  /** What to read the field from, in place of a row that is no object. */
  standIn(row: unknown, index: number): Row {
    return row === undefined || row === null ? missingRow : this.refuse(row, index);
  }

  parse(index: number, value: unknown): number {
    while (this.kind === undefined && this.missing < index) {
      if (!Number.isNaN(this.values[this.missing++])) this.kind = 'number';
    }
    const number = numberOf(value, this.label, index, () => this.kind !== 'number');
    this.kind ??= Number.isNaN(number) ? undefined : kindOfValue(value);
    if (value === undefined) this.absent++;
    return number;
  }

  finish(): Float64Array {
    return this.kind === 'date' ? markTimeKind(this.values, this.kind) : this.values;
  }

  private refuse(row: unknown, index: number): never {
    throw invalid(
      `Row ${index} is ${shown(row)}, but ${this.role} names a field, so each row must be an object or an array.`,
    );
  }
}

function rowAt(rows: Values, index: number, to: ColumnWriter): Row {
  const row = rows[index];
  return typeof row === 'object' && row !== null ? (row as Row) : to.standIn(row, index);
}

function store(values: Float64Array, index: number, value: unknown, to: ColumnWriter): void {
  if (typeof value === 'number') values[index] = value;
  else values[index] = to.parse(index, value);
}

type Loop<Field> = (rows: Values, field: Field, values: Float64Array, to: ColumnWriter) => void;

// An engine reads a field, or inlines an accessor, four times as fast from a place in the source that has only ever met
// that one. A content security policy forbids making such places at run time, so here are some to hand out.
const keyLoops: Loop<string | number>[] = [
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
  (rows, key, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, rowAt(rows, i, to)[key], to);
  },
];
const accessorLoops: Loop<Accessor>[] = [
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
  (rows, accessor, values, to) => {
    for (let i = 0; i < rows.length; i++) store(values, i, accessor(rows[i], i), to);
  },
];

/** Smaller tables would use up the loops and gain little. */
const leastRowsForOwnLoop = 512;
const keysWithLoops: string[] = [];
const accessorsWithLoops: string[] = [];

/** The first loop is shared by small tables, and by all fields once the others are taken. */
function loopFor<Field>(loops: Loop<Field>[], owners: string[], field: Field, rows: number): Loop<Field> {
  if (rows < leastRowsForOwnLoop) return loops[0];
  // Closures from one place in the source have the same text, and can share a loop.
  const name = String(field);
  if (!owners.includes(name) && owners.length + 1 < loops.length) owners.push(name);
  return loops[owners.indexOf(name) + 1];
}

/** `found` is false if no row has a value there. `role` is the option that gave the field. */
export function recordColumn(
  rows: Values,
  field: string | number | Accessor,
  role: string,
  label: string,
): { values: Float64Array; found: boolean } {
  const to = new ColumnWriter(rows.length, role, label);
  if (typeof field === 'function')
    loopFor(accessorLoops, accessorsWithLoops, field, rows.length)(rows, field, to.values, to);
  else loopFor(keyLoops, keysWithLoops, field, rows.length)(rows, field, to.values, to);
  return { values: to.finish(), found: to.absent < rows.length };
}
