import { invalid, PolyregError, shown } from './errors.js';
import { checkRowLengths, firstEntry, isField, type LabelledColumn, pick } from './fields.js';
import { checkOptions, choiceIndex, isRecord } from './options.js';
import { columnOf, isList, isScalar, type Values } from './values.js';
import { type Table, Weighting } from './wasm/host.js';

// The one normaliser: every form of data that the API takes becomes a `Data`.

export interface Data extends Table {
  inputs: string[];
}

export interface InputColumns {
  columns: LabelledColumn[];
  inputs: string[];
}

export interface RowOptions {
  x?: unknown;
  y?: unknown;
  weights?: unknown;
  sigma?: unknown;
  folds?: unknown;
  missing?: unknown;
}

const inputLimit = 10_000;

function defaultName(input: number, count: number): string {
  return count === 1 ? 'x' : `x${input + 1}`;
}

function picked(source: object, fields: readonly unknown[]): InputColumns {
  if (fields.length === 0) throw invalid('x has no inputs. Give at least one column.');
  if (fields.length > inputLimit) {
    throw new PolyregError('limit-exceeded', `x has ${fields.length} inputs; the limit is ${inputLimit}.`);
  }
  const inputs = fields.map((field, i) => (typeof field === 'string' ? field : defaultName(i, fields.length)));
  if (new Set(inputs).size < inputs.length)
    throw invalid(`x names an input twice: ${inputs.join(', ')}. List each once.`);
  return {
    columns: fields.map((field, i) => pick(source, field, typeof field === 'string' ? 'x' : inputs[i])),
    inputs,
  };
}

/** One column, rows of several inputs, or named columns. With `expected` names, records too, matched by name. */
export function inputColumns(x: unknown, expected?: readonly string[]): InputColumns {
  if (isScalar(x)) throw invalid(`x must be an array, a typed array or an object of columns; got ${shown(x)}.`);
  if (!isList(x)) return picked(x as object, expected ?? Object.keys(x as object));
  const first = firstEntry(x);
  if (isList(first)) {
    checkRowLengths(x, first.length);
    return picked(
      x,
      Array.from(first, (_, index) => index),
    );
  }
  if (isScalar(first) && (first !== undefined || expected === undefined || expected.length === 1)) {
    return { columns: [{ values: columnOf(x, 'x'), label: 'x' }], inputs: ['x'] };
  }
  if (expected !== undefined) return picked(x, expected);
  throw invalid(
    "x at row 0 is an object. For records, name the fields: fit(records, { x: 'speed', y: 'dist', degree: 2 }).",
  );
}

/** Joins columns of one length into a table. */
export function tableOf(x: InputColumns, y?: LabelledColumn, weights?: LabelledColumn, folds?: LabelledColumn): Data {
  const all = [...x.columns, y, weights, folds];
  const rows = x.columns[0].values.length;
  const columns: (Values | undefined)[] = [];
  const labels: string[] = [];
  for (const column of all) {
    if (column !== undefined && column.values.length !== rows) {
      throw invalid(
        `${column.label} has ${column.values.length} rows, but ${x.columns[0].label} has ${rows}. They must be the same length.${x.columns[0].label === 'x1' ? ' An array of arrays is read as rows; give columns as { a, b }.' : ''}`,
      );
    }
    columns.push(column?.values);
    labels.push(column?.label ?? '');
  }
  const weighting = weights === undefined ? Weighting.none : Weighting.weights;
  return { rows, columns, labels, weighting, skipMissing: true, inputs: x.inputs };
}

function perRow(source: object | undefined, value: unknown, role: string): LabelledColumn | undefined {
  if (value === undefined) return undefined;
  return source !== undefined && isField(value)
    ? pick(source, value, role)
    : { values: columnOf(value, role), label: role };
}

function fieldColumns(source: object, x: unknown, expected?: readonly string[]): InputColumns {
  const fields: readonly unknown[] = Array.isArray(x) ? x : [x];
  const reordered = expected?.length === fields.length && expected.every((name) => fields.includes(name));
  return picked(source, reordered ? expected : fields);
}

export function skipsMissing(missing: unknown): boolean {
  return missing === undefined || choiceIndex('missing', missing, ['skip', 'error']) === 0;
}

/** Reads `(x, y, options)` or `(source, { x, y, …options })`. */
export function readData<Options extends RowOptions>(
  caller: string,
  [first, second, third]: readonly unknown[],
  known: readonly string[],
  expected?: readonly string[],
): [Data, Partial<Options>] {
  const byField = !isList(second) && isRecord(second) && !isScalar(second);
  const options = checkOptions(caller, (byField ? second : third) as Options, byField ? ['x', 'y', ...known] : known);
  if (byField ? options.y === undefined || (options.x ?? expected) === undefined : second === undefined) {
    throw invalid(
      `${caller} needs both x and y: ${caller}(x, y, options), or for records and tables ` +
        `${caller}(data, { x: 'speed', y: 'dist', …options }).`,
    );
  }
  if (byField && third !== undefined)
    throw invalid(`With fields, ${caller} takes all its options in the second argument.`);
  if (byField && isScalar(first)) throw invalid(`${caller} needs records or named columns; got ${shown(first)}.`);
  if (options.weights !== undefined && options.sigma !== undefined) {
    throw invalid('weights cannot be combined with sigma, which already weights each row by 1/sigma². Give one.');
  }
  const source = byField ? (first as object) : undefined;
  const data = tableOf(
    source ? fieldColumns(source, options.x ?? expected, expected) : inputColumns(first, expected),
    source ? pick(source, options.y, 'y') : perRow(undefined, second, 'y'),
    perRow(source, options.weights, 'weights') ?? perRow(source, options.sigma, 'sigma'),
    typeof options.folds === 'number' ? undefined : perRow(source, options.folds, 'folds'),
  );
  if (options.sigma !== undefined) data.weighting = Weighting.sigma;
  data.skipMissing = skipsMissing(options.missing);
  return [data, options];
}

/** Reads inputs with no y: `(x, options)` or `(source, { x, …options })`. */
export function readInputs<Options extends object>(
  caller: string,
  x: unknown,
  given: Options | undefined,
  known: readonly string[],
): [Data, Partial<Options>] {
  const options = checkOptions<Options & RowOptions>(caller, given, ['x', ...known]);
  return [
    tableOf(options.x === undefined || isScalar(x) ? inputColumns(x) : fieldColumns(x as object, options.x)),
    options,
  ];
}

/** One point as a column of one row each: a value, a flat array of values, or an object of values. */
export function pointColumns(x: unknown, expected?: readonly string[]): InputColumns {
  if (isScalar(x) || isList(x)) return inputColumns([x]);
  return picked([x], expected ?? Object.keys(x as object));
}

/** Reads where a model is evaluated. The model's input count decides whether that is one point or many. */
export function readPoints(x: unknown, inputs: readonly string[]): { points: InputColumns; single: boolean } {
  const single = isList(x)
    ? inputs.length > 1 && x.length > 0 && isScalar(firstEntry(x))
    : isScalar(x) || isScalar((x as Record<string, unknown>)[inputs[0]]);
  return { points: single ? pointColumns(x, inputs) : inputColumns(x, inputs), single };
}
