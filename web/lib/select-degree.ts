import { coreFitOptions, modelOptionNames, seedOf } from './fit-options.js';
import { type Data, readData } from './inputs.js';
import { Model } from './model.js';
import { choice, integer } from './options.js';
import type { Column, FitOptions, Inputs, Source, WithFields } from './types.js';
import * as core from './wasm/generated/calls.js';

const criteria = {
  auto: 'automatic',
  cv: 'cross-validation',
  loo: 'leave-one-out',
  aic: 'aic',
  aicc: 'aicc',
  bic: 'bic',
  forecast: 'forecast',
} as const satisfies Record<string, core.Criterion>;

export interface SelectOptions extends Omit<FitOptions, 'degree' | 'terms'> {
  /** Default 10, or less where the rows, the term limit or the conditioning require. */
  maxDegree?: number;
  /** Default `'auto'`, the least expected error over the whole range of x; or `'cv'` if `folds` or `seed` is given. */
  criterion?: keyof typeof criteria;
  /** For `'cv'`: a count (default 10), or a fold number for each row. */
  folds?: number | Column;
  /** Shuffles the rows into folds. Default 0. */
  seed?: number;
}

export interface DegreeScore {
  degree: number;
  trainingRmse: number;
  /** The value of `'aic'`, `'aicc'` or `'bic'`; otherwise an RMSE on new rows. */
  score: number;
  /** Of `score` across folds; NaN for the other criteria. */
  standardError: number;
}

export interface Selection {
  degree: number;
  model: Model;
  /** From degree 0. */
  scores: DegreeScore[];
}

const selectNames = ['maxDegree', 'criterion', 'folds', 'seed', ...modelOptionNames];

export function select(data: Data, options: SelectOptions): Selection {
  const { maxDegree, folds, seed, criterion = folds === undefined && seed === undefined ? 'auto' : 'cv' } = options;
  choice('criterion', criterion, Object.keys(criteria));
  const selection: core.SelectOptions = {
    maxDegree: maxDegree === undefined ? undefined : integer('maxDegree', maxDegree, 0),
    criterion: criteria[criterion],
    folds: typeof folds === 'number' ? integer('folds', folds, 2) : undefined,
    seed: seedOf(seed),
  };
  const fitOptions = coreFitOptions({ ...options, degree: 0 }, data.inputs);
  const { degree, model, scores } = core.selectModel(data, selection, fitOptions);
  return { degree, model: new Model(model, data.inputs), scores: scores.map(({ parameters: _, ...score }) => score) };
}

/** Scores each degree from 0 and fits the one that the criterion picks. */
export function selectDegree(x: Inputs, y: Column, options?: SelectOptions): Selection;
export function selectDegree<Row>(source: Source<Row>, options?: WithFields<SelectOptions, Row>): Selection;
export function selectDegree(...given: unknown[]): Selection {
  return select(...readData<SelectOptions>('selectDegree', given, selectNames));
}
