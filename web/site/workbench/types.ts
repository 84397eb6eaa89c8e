import type { Curve, DegreeScore, Interactions, Interval } from 'polyreg';
import type { Domain } from 'polyreg/drawing';
import type { ColumnKind, Table, TableOptions } from 'polyreg/table';

export type Reading = Pick<TableOptions, 'header' | 'delimiter' | 'decimal' | 'dateOrder' | 'encoding'>;

/** A file and how to read it. `id` changes with either, so that the worker knows when its table is out of date. */
export interface Source {
  id: number;
  file: File;
  reading: Reading;
}

export interface ColumnInfo {
  name: string;
  kind: ColumnKind;
  unit: string;
}

/** What the page knows of a table. The rows stay in the worker. */
export interface Overview extends Pick<Table, 'rowCount' | 'problems' | 'problemCount' | 'format'> {
  columns: ColumnInfo[];
  firstRows: { line: number; cells: (number | string)[] }[];
}

export interface Settings {
  x: string[];
  y: string;
  weighting: 'none' | 'weights' | 'sigma';
  weightColumn: string;
  /** The weight or sigma of a new reading, for prediction intervals. `null` takes the median of the rows. */
  newReading: number | null;
  degree: number | 'auto';
  interactions: Interactions;
  intercept: boolean | number;
  ridge: number | 'auto';
  robust: 'none' | 'huber' | 'bisquare';
  level: number;
  /** Lines of the file. */
  excluded: number[];
}

export interface RowDetail {
  line: number;
  x: number[];
  y: number;
  residual: number;
  studentized: number;
  excluded: boolean;
}

/** The complete rows: first those in the fit, then the excluded ones. */
export interface Points {
  used: number;
  lines: Float64Array;
  /** The input or, with several, the fitted value. */
  across: Float64Array;
  y: Float64Array;
  residuals: Float64Array;
  domains: Record<'across' | 'data' | 'y' | 'residuals', Domain>;
}

export interface Term extends Interval {
  exponents: readonly number[];
  value: number;
  standardError: number;
  t: number;
  p: number;
}

/** A saved model. A Blob crosses between threads at no cost, whatever its size. */
export interface ModelFile {
  id: string;
  json: Blob;
}

export interface Outcome {
  settings: Settings;
  inputs: ColumnInfo[];
  output: ColumnInfo;
  model: ModelFile;
  degree: number;
  statistics: Record<
    | 'n'
    | 'rSquared'
    | 'adjustedRSquared'
    | 'rmse'
    | 'residualStandardError'
    | 'chiSquared'
    | 'degreesOfFreedom'
    | 'ridge',
    number
  >;
  terms: Term[];
  warnings: string[];
  /** Rows that lack a value in a chosen column. */
  incomplete: number;
  /** The options that prediction intervals need after a weighted fit. */
  newReading: { weight?: number; sigma?: number };
  points: Points;
  histogram: { centres: Float64Array; counts: Float64Array; width: number };
  /** For one input. */
  bands?: Record<'confidence' | 'prediction', Curve>;
  /** The excluded rows, and those furthest from the curve. */
  notable: RowDetail[];
}

export interface Comparison {
  /** The choice of cross-validation. */
  degree: number;
  rows: (DegreeScore & { aic: number; bic: number })[];
}

export interface Activity {
  text: string;
  /** From 0 to 1, where it is known. */
  share?: number;
}
