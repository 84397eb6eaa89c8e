import { settleLevels } from './categories.js';
import { invalid, PolyregError } from './errors.js';
import { sourceOf } from './fields.js';
import { fitData, fitNames } from './fit.js';
import { coreFitOptions } from './fit-options.js';
import { Groups } from './groups.js';
import { type Data, type RowOptions, readData } from './inputs.js';
import { Model } from './model.js';
import { checkOptions } from './options.js';
import type { Field, FieldName, FitOptions, Source, WithFields } from './types.js';
import { listed } from './values.js';
import { withLevels } from './variables.js';
import * as core from './wasm/generated/calls.js';

/** The model of each group that could be fitted, in order of first appearance. */
export interface Models<Key> extends Map<Key, Model> {
  /** Why each other group could not. */
  readonly failures: Map<Key, PolyregError>;
}

type EachOptions = FitOptions & RowOptions & { by?: unknown };

/** The core takes small groups in batches up to these sizes, which keeps its memory flat. */
const batchGroups = 128;
const batchRows = 16_384;

/** The call's result, or the library's error. Any other comes from the caller's own code, and passes through. */
function outcomeOf<Result>(call: () => Result): Result | PolyregError {
  try {
    return call();
  } catch (error) {
    if (error instanceof PolyregError) return error;
    throw error;
  }
}

class Outcomes {
  readonly models = Object.assign(new Map<unknown, Model>(), { failures: new Map<unknown, PolyregError>() });

  add(key: unknown, outcome: Model | PolyregError): void {
    if (outcome instanceof PolyregError) this.models.failures.set(key, outcome);
    else this.models.set(key, outcome);
  }
}

/** Throws if the options would be refused for any rows. That is the call's fault, not a group's. */
function requireSoundOptions(data: Data, options: EachOptions): void {
  const outcome = outcomeOf(() => fitData({ ...data, shape: { ...data.shape, rows: 0 } }, options));
  if (outcome instanceof PolyregError && outcome.code !== 'not-enough-data') throw outcome;
}

function fitGroup(groups: Groups, group: number, options: EachOptions): Model | PolyregError {
  const outcome = outcomeOf(() => {
    const data = groups.table(group, group + 1);
    // A group has only the levels that its own rows have.
    const found = data.inputs.levels?.map((labels) => labels?.slice());
    return fitData(found ? { ...data, inputs: withLevels(data.inputs, settleLevels(data, found)) } : data, options);
  });
  if (outcome instanceof Model) return outcome;
  const message = outcome.message.replace(/(?<= at row )\d+/, (row) => String(groups.rowOf(group, Number(row))));
  return new PolyregError(outcome.code, message);
}

/** The end of the batch that starts at `first`. */
function batchEnd({ keys, starts }: Groups, first: number): number {
  const last = Math.min(keys.length, first + batchGroups);
  let end = first + 1;
  while (end < last && starts[end + 1] - starts[first] <= batchRows) end++;
  return end;
}

function fitByKey(source: object, by: unknown, given: EachOptions, outcomes: Outcomes): void {
  const [data, options] = readData<EachOptions>('fitEach', [source, given], fitNames);
  const groups = new Groups(data, source, by);
  const { keys, starts } = groups;
  const sharesTerms = options.degree !== 'auto' && data.inputs.levels === undefined;
  const shared = sharesTerms ? coreFitOptions(options, data.inputs) : undefined;
  for (let first = 0, end = 0; first < keys.length; first = end) {
    end = shared ? batchEnd(groups, first) : first + 1;
    const sizes: number[] = [];
    for (let group = first; group < end; group++) sizes.push(starts[group + 1] - starts[group]);
    const images =
      shared && sizes.length > 1 && outcomeOf(() => core.fitGroups(groups.table(first, end), sizes, shared));
    for (let group = first; group < end; group++) {
      // A failure stops its batch, whose groups are then fitted one by one.
      const outcome = Array.isArray(images)
        ? new Model(images[group - first], data.inputs)
        : fitGroup(groups, group, options);
      if (outcome instanceof PolyregError && outcomes.models.failures.size === 0) requireSoundOptions(data, options);
      outcomes.add(keys[group], outcome);
    }
  }
}

function fitByColumn(source: object, fields: readonly unknown[], given: EachOptions, outcomes: Outcomes): void {
  const shared = { ...given, weights: listed(given.weights), sigma: listed(given.sigma) };
  for (const y of fields) {
    const [data, options] = readData<EachOptions>('fitEach', [source, { ...shared, y }], fitNames);
    const outcome = outcomeOf(() => fitData(data, options));
    if (outcome instanceof PolyregError) requireSoundOptions(data, options);
    outcomes.add(y, outcome);
  }
}

/** Fits each group of rows that share a value of `by`, or each of several `y`, as `fit` would. */
export function fitEach<Row, Key>(
  source: Source<Row>,
  options: WithFields<FitOptions, Row> & { by: (row: Row, index: number) => Key },
): Models<Key>;
export function fitEach<Row, By extends FieldName<Row> | number>(
  source: Source<Row>,
  options: WithFields<FitOptions, NoInfer<Row>> & { by: By },
): Models<By extends keyof Row ? Row[By] : unknown>;
export function fitEach<Row, const Y extends Field<Row>>(
  source: Source<Row>,
  options: Omit<WithFields<FitOptions, NoInfer<Row>>, 'y'> & { y: readonly Y[] },
): Models<Y>;
export function fitEach(rows: unknown, given: object): Models<unknown> {
  const { by, ...options } = checkOptions<EachOptions>('fitEach', given, ['x', 'y', 'by', ...fitNames]);
  const source = sourceOf(rows) as object;
  if (Array.isArray(options.y) === (by !== undefined)) {
    throw invalid(
      "fitEach needs either by, as in { x: 'time', y: 'level', by: 'sensor', degree: 2 }, or a list of fields as y, but not both.",
    );
  }
  const outcomes = new Outcomes();
  if (Array.isArray(options.y)) fitByColumn(source, options.y, options, outcomes);
  else fitByKey(source, by, options, outcomes);
  return outcomes.models;
}
