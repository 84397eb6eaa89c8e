import { seedOf, sendFitOptions } from './fit-options.js';
import { type Data, readData } from './inputs.js';
import { Model } from './model.js';
import { choiceIndex, integer } from './options.js';
import type { Column, DegreeScore, FitOptions, Inputs, SelectOptions, Source, WithFields } from './types.js';
import { replyOf, withTable } from './wasm/core.js';

export interface Selection {
  degree: number;
  model: Model;
  /** From degree 0. */
  scores: DegreeScore[];
}

const sharedNames = ['interactions', 'intercept', 'weights', 'sigma', 'ridge', 'robust', 'missing'];
const fitNames = ['degree', 'terms', ...sharedNames];
const selectNames = ['maxDegree', 'criterion', 'folds', 'seed', ...sharedNames];

function select(data: Data, options: SelectOptions): Selection {
  const { maxDegree, criterion = 'cv', folds } = options;
  const settings = [
    maxDegree === undefined ? Number.NaN : integer('maxDegree', maxDegree, 0),
    choiceIndex('criterion', criterion, ['cv', 'loo', 'aic', 'bic']),
    typeof folds === 'number' ? integer('folds', folds, 2) : Number.NaN,
    seedOf(options.seed),
  ] as const;
  sendFitOptions({ ...options, degree: 0 }, data.inputs.length);
  const reply = replyOf(withTable(data).selectModel(...settings));
  const degree = reply.number();
  const scores = reply.repeat(reply.number(), (index) => ({
    degree: index,
    trainingRmse: reply.number(),
    score: reply.number(),
    standardError: reply.number(),
  }));
  return { degree, model: new Model(reply, data.inputs), scores };
}

/** Fits a polynomial by least squares. Rows with a missing value are skipped and counted. */
export function fit(x: Inputs, y: Column, options: FitOptions): Model;
export function fit<Row>(source: Source<Row>, options: WithFields<FitOptions, Row>): Model;
export function fit(...given: unknown[]): Model {
  const [data, options] = readData<FitOptions>('fit', given, fitNames);
  if (options.degree === 'auto') return select(data, options).model;
  sendFitOptions(options, data.inputs.length);
  return new Model(replyOf(withTable(data).fitModel()), data.inputs);
}

/** Scores each degree from 0 and fits the one that the criterion picks. */
export function selectDegree(x: Inputs, y: Column, options?: SelectOptions): Selection;
export function selectDegree<Row>(source: Source<Row>, options: WithFields<SelectOptions, Row>): Selection;
export function selectDegree(...given: unknown[]): Selection {
  return select(...readData<SelectOptions>('selectDegree', given, selectNames));
}
