import { coreFitOptions, modelOptionNames } from './fit-options.js';
import { type Data, readData } from './inputs.js';
import { Model } from './model.js';
import { select } from './select-degree.js';
import { handBack } from './spare-columns.js';
import type { Column, FitOptions, Inputs, Source, WithFields } from './types.js';
import * as core from './wasm/generated/calls.js';

export const fitNames = ['degree', 'terms', ...modelOptionNames];

export function fitData(data: Data, options: FitOptions): Model {
  if (options.degree === 'auto') return select(data, options).model;
  return new Model(core.fitModel(data, coreFitOptions(options, data.inputs)), data.inputs);
}

/** Fits a polynomial by least squares. Rows with a missing value are skipped and counted. */
export function fit(x: Inputs, y: Column, options: FitOptions): Model;
export function fit<Row>(source: Source<Row>, options: WithFields<FitOptions, Row>): Model;
export function fit(...given: unknown[]): Model {
  const [data, options] = readData<FitOptions>('fit', given, fitNames);
  const model = fitData(data, options);
  handBack(data.columns);
  return model;
}
