import type { Column, NamedColumns, Value } from 'polyreg';
import type { Table } from 'polyreg/table';
import { invalid, shown } from '../../lib/errors.js';
import { isRecord, suggestion } from '../../lib/options.js';
import { columnOf, copyValues, isDate, newColumn } from '../../lib/values.js';
import type { ElementData } from '../api.js';
import { formatCount } from '../drawing/index.js';
import { type Dataset, datasetOf } from './dataset.js';

interface Columns {
  names: string[];
  /** The names that may be picked by default. */
  numeric: string[];
  values(name: string): Column;
  label(name: string): string;
  isTime(name: string): boolean;
}

/** A copy of a column as numbers, by the library's own rules for dates, numeric text and missing values. */
export function numbersOf(column: unknown, label: string): Float64Array {
  const values = columnOf(column, label);
  const numbers = newColumn(values.length);
  copyValues(values, label, 0, values.length, numbers, 0);
  const row = numbers.findIndex((value) => Math.abs(value) === Infinity);
  if (row >= 0)
    throw invalid(`${label} at row ${row} is ${numbers[row]}. Values must be finite; NaN marks a missing one.`);
  return numbers;
}

function isTable(data: ElementData): data is Table {
  return 'columns' in data && 'kinds' in data && 'problems' in data;
}

export function numericNames({ names, kinds }: Table): string[] {
  return names.filter((_, i) => kinds[i] !== 'text');
}

function tableColumns(table: Table): Columns {
  const { names, columns, units, kinds } = table;
  const unit = (name: string): unknown => units[names.indexOf(name)];
  return {
    names,
    numeric: numericNames(table),
    values: (name) => columns[name],
    label: (name) => (unit(name) ? `${name} (${unit(name)})` : name),
    isTime: (name) => kinds[names.indexOf(name)] === 'date',
  };
}

function plainColumns(data: unknown): Columns {
  const records = Array.isArray(data) ? (data as Record<string, Value>[]) : undefined;
  const first = records ? (records.find(Boolean) ?? { x: 0, y: 0 }) : data;
  if (!isRecord(first) && !Array.isArray(first)) {
    throw invalid(`data must be columns such as { x, y }, records, pairs or a table; got ${shown(first)}.`);
  }
  const names = Object.keys(first);
  const values = (name: string): Column => records?.map((row) => row?.[name]) ?? (data as NamedColumns)[name];
  const sample = (name: string): unknown => Array.prototype.find.call(values(name) ?? [], Boolean);
  const isText = (value: unknown): boolean => typeof value === 'string' && Number.isNaN(Number(value));
  return {
    names,
    numeric: names.filter((name) => !isText(sample(name))),
    values,
    label: (name) => (Array.isArray(first) ? (name === '0' ? 'x' : 'y') : name),
    isTime: (name) => isDate(sample(name)),
  };
}

function read(columns: Columns, name: string): Float64Array {
  if (!columns.names.includes(name)) {
    throw invalid(`The data have no column ${shown(name)}. ${suggestion(name, columns.names)}`);
  }
  if (!columns.numeric.includes(name)) {
    throw invalid(`The column ${shown(name)} holds text, not numbers. ${suggestion(name, columns.numeric)}`);
  }
  return numbersOf(columns.values(name), `The column ${shown(name)}`);
}

function leftOut(data: ElementData, { x, y }: Dataset, used: string[]): string | undefined {
  const missing = x.reduce((count, value, row) => count + Number(Number.isNaN(value + y[row])), 0);
  const problems = isTable(data) ? data.problems.filter(({ column }) => !column || used.includes(column)) : [];
  const sentences = problems.slice(0, 3).map(({ line, text }) => `Line ${line}: could not read ${shown(text)}.`);
  if (problems.length > 3) sentences.push('More could not be read.');
  if (missing)
    sentences.unshift(`${formatCount(missing)} ${missing > 1 ? 'rows' : 'row'} left out for lack of a value.`);
  return sentences.join(' ') || undefined;
}

/** What R, pandas and spreadsheets call a column that only numbers the rows. */
const rowNumberName = /^(rownames|row|id|index|#|unnamed: 0)$/i;

function columnsOf(data: ElementData): Columns {
  return isRecord(data) && isTable(data) ? tableColumns(data) : plainColumns(data);
}

/** Fills in the columns to fit: those named x and y, or else the first two that hold numbers but not row numbers. */
export function pickedColumns(data: ElementData, xName?: string, yName?: string): [x: string, y: string] {
  const { names, numeric } = columnsOf(data);
  const unnamedFirst = numeric[0] === 'column1' && names[1] !== 'column2';
  const candidates =
    numeric.length > 2 && (rowNumberName.test(numeric[0]) || unnamedFirst) ? numeric.slice(1) : numeric;
  const usual = (name: string, taken: string | undefined): string | undefined => {
    const free = candidates.filter((other) => other !== String(taken));
    return names.includes(name) && name !== taken ? name : (free.find((other) => other !== 'y') ?? free[0]);
  };
  const x = xName ?? usual('x', yName);
  const y = yName ?? usual('y', x);
  if (x === undefined || y === undefined) {
    throw invalid(`A fit needs two columns of numbers; the data have ${numeric.length}.`);
  }
  return [String(x), String(y)];
}

export function datasetFrom(data: ElementData, xName?: string, yName?: string): Dataset {
  const columns = columnsOf(data);
  const used = pickedColumns(data, xName, yName);
  const [x, y] = used.map((name) => read(columns, name));
  if (x.length !== y.length) throw invalid(`x has ${x.length} values and y has ${y.length}; give as many of each.`);
  const [xAxis, yAxis] = used.map((name) => ({
    label: columns.label(name),
    type: columns.isTime(name) ? ('time' as const) : undefined,
  }));
  const dataset = datasetOf(x, y, xAxis, yAxis);
  return { ...dataset, note: leftOut(data, dataset, used) };
}
