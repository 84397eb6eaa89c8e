import { type Band, type BandOptions, type EquationOptions, Model, type Root, type SolveOptions } from 'polyreg';
import type { ModelFile } from '../types.js';

let opened: { id: string; model: Model } | undefined;

export async function modelOf({ id, json }: ModelFile): Promise<Model> {
  if (opened?.id !== id) opened = { id, model: Model.fromJSON(await json.text()) };
  return opened.model;
}

export async function equation(request: { model: ModelFile; options: EquationOptions }): Promise<string> {
  return (await modelOf(request.model)).equation(request.options);
}

export interface ValueAt extends Record<'confidence' | 'prediction', Band<number>> {
  /** For each input, whether the point lies beyond the fitted rows. */
  outside: boolean[];
}

export async function valueAt(request: { model: ModelFile; x: number[]; options: BandOptions }): Promise<ValueAt> {
  const { x, options } = request;
  const model = await modelOf(request.model);
  const point = Object.fromEntries(model.inputs.map((name, i) => [name, x[i]]));
  return {
    confidence: model.interval(point, { level: options.level }),
    prediction: model.interval(point, { ...options, kind: 'prediction' }),
    outside: model.domain.map(([least, greatest], i) => x[i] < least || x[i] > greatest),
  };
}

export async function solve(request: { model: ModelFile; y: number; options: SolveOptions }): Promise<Root[]> {
  return (await modelOf(request.model)).solve(request.y, request.options);
}
