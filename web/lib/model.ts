import { bandOf, bandTable, endOf, gridOf, readingNames, readingOf, searchNames, searchOf } from './bands.js';
import { writeEquation } from './equation/index.js';
import { invalid } from './errors.js';
import { Estimates } from './estimates.js';
import { readData, readPoints, tableOf } from './inputs.js';
import { findOptimum, labelled } from './optimum.js';
import { checkOptions, finite, positive } from './options.js';
import { type Piece, piecesOf } from './pieces.js';
import { type InJson, type Saved, seal, unseal } from './saved/envelope.js';
import { writeSummary } from './summary.js';
import type {
  Band,
  BandOptions,
  Column,
  ColumnsOf,
  Curve,
  CurveOptions,
  CurvePoint,
  Diagnostics,
  EquationOptions,
  Extremum,
  Inputs,
  Inverse,
  LackOfFit,
  NamedPoint,
  NamedValues,
  Optimum,
  OptimumOptions,
  Points,
  Predict,
  Root,
  Score,
  Slope,
  SolveOptions,
  Source,
  Value,
  WeightOptions,
  WithFields,
} from './types.js';
import { columnOf, isScalar, newColumn } from './values.js';
import { decodeVariables, encodeVariables, type SavedVariables } from './variables.js';
import * as core from './wasm/generated/calls.js';
import { mailbox } from './wasm/mailbox.js';

type ModelFields = core.SavedModel & SavedVariables & { termNames: string[] };

/** docs/saving.md explains each field. */
export type SavedModel = Saved & InJson<ModelFields>;

const format = 'polyreg-model';
const weightNames = ['weights', 'sigma'];

function columns(count: number, rows: number): Float64Array[] {
  return Array.from({ length: count }, () => newColumn(rows));
}

/** A fitted polynomial. It keeps none of the data, and needs no freeing. */
export class Model extends Estimates {
  /** The curve Σ coefficients[k]·xᵏ. Its statistics are NaN. */
  static fromCoefficients(coefficients: ArrayLike<number>): Model {
    const values = Array.from(columnOf(coefficients, 'coefficients'), (value, k) =>
      finite(`coefficients[${k}]`, value),
    );
    return new Model(core.modelFromCoefficients(values), ['x']);
  }

  /** Opens what `toJSON` gave, or its JSON text. */
  static fromJSON(value: unknown): Model {
    return unseal(format, value, 'Model.fromJSON', (saved: ModelFields) => {
      const model = new Model(core.loadModel(saved), decodeVariables(saved));
      const isLabelled = (block: core.SavedDesign['blocks'][number]): boolean =>
        block.kind !== 'indicators' || saved.levels?.[block.input]?.length === block.levels;
      if (saved.curve.design.blocks.every(isLabelled)) return model;
      throw invalid('The saved state is damaged: a category lacks its levels.');
    });
  }

  toJSON(): SavedModel {
    const { variables } = this;
    const termNames = this.coefficientNames();
    const { terms, ...rest } = core.saveModel(this.resident);
    return seal(format, {
      ...encodeVariables(variables),
      terms,
      termNames,
      ...rest,
      ...(rest.fit && { fit: { ...rest.fit, skipped: this.skipped } }),
    });
  }

  /**
   * With one input, a value is one point and an array is many. With several, a flat array or an object of values is
   * one point. A missing input predicts NaN. It is bound to the model, so `xs.map(model.predict)` works.
   */
  get predict(): Predict {
    return ((x: unknown): number | Float64Array => {
      if (typeof x === 'number') {
        const { resident } = this;
        const length = resident[core.modelHeader.flatLength] | 0;
        const y =
          length > 0
            ? mailbox.place(resident, core.modelHeader.end, length).predictSeries(length, x)
            : mailbox.core().predictResident(resident[0], x);
        return Number.isNaN(y) ? core.predictOne(this.resident, x) : y;
      }
      const { points, single } = readPoints(x, this.variables);
      const table = tableOf(points);
      const y = newColumn(table.shape.rows);
      core.predict(this.resident, table, [y]);
      return single ? y[0] : y;
    }) as Predict;
  }

  /**
   * The first derivative. With several inputs it is the gradient: an array for one point, or a column per input for
   * many. It is bound to the model, as `predict` is.
   */
  get slope(): Slope {
    return ((x: unknown, order?: unknown, array?: unknown): number | number[] | Float64Array | Float64Array[] => {
      // `map` passes an index too, but with the array after it.
      if (order !== undefined && array === undefined) {
        throw invalid('slope takes only x, and gives the first derivative. It has no argument for a higher order.');
      }
      const { points, single } = readPoints(x, this.variables);
      const table = tableOf(points);
      const slopes = columns(this.variables.length, table.shape.rows);
      core.slope(this.resident, table, slopes);
      const gradient = single ? slopes.map((column) => column[0]) : slopes;
      return gradient.length === 1 ? gradient[0] : gradient;
    }) as Slope;
  }

  /** The curve with its confidence or prediction band. */
  interval(x: Value | NamedValues, options?: BandOptions): Band<number>;
  interval(x: Column | Points, options?: BandOptions): Band<Float64Array>;
  interval<Named extends ColumnsOf<Named>>(x: Named, options?: BandOptions): Band<Float64Array>;
  interval(x: NamedPoint, options?: BandOptions): Band<number>;
  interval(x: unknown, given?: BandOptions): Band<number> | Band<Float64Array> {
    const options = checkOptions('interval', given, ['kind', ...readingNames]);
    const band = bandOf(options);
    const { points, single } = readPoints(x, this.variables);
    const table = bandTable(points, options);
    const [y, lower, upper] = columns(3, table.shape.rows);
    core.interval(this.resident, table, band, [y, lower, upper]);
    return single ? { y: y[0], lower: lower[0], upper: upper[0] } : { y, lower, upper };
  }

  /** Evenly spaced points with their band, for a chart of one input. */
  curve(options?: CurveOptions): Curve {
    const [x, band] = gridOf('curve', options, this.copy().domain);
    return { x, ...this.interval(x, band) };
  }

  /** `curve` as records, which chart libraries take as they are. A date x is a `Date`: write `points<Date>()`. */
  points<X extends number | Date = number>(options?: CurveOptions): CurvePoint<X>[] {
    const [grid, band] = gridOf('points', options, this.copy().domain);
    const dated = this.variables.kinds?.[0] === 'date';
    const x = dated ? grid.map(Math.round) : grid;
    const { y, lower, upper } = this.interval(x, band);
    return Array.from(x, (at, i) => ({
      x: (dated ? new Date(at) : at) as X,
      y: y[i],
      lower: lower[i],
      upper: upper[i],
    }));
  }

  /** The error on any rows, such as held-out ones. R² is about those rows' own mean. */
  score(x: Inputs, y: Column, options?: WeightOptions): Score;
  score<Row>(source: Source<Row>, options?: WithFields<WeightOptions, Row>): Score;
  score(...given: unknown[]): Score {
    const [data] = readData('score', given, weightNames, this.variables);
    return core.score(this.resident, data);
  }

  /** The largest absolute residual on any rows, in y's units. */
  maxError(x: Inputs, y: Column, options?: WeightOptions): number;
  maxError<Row>(source: Source<Row>, options?: WithFields<WeightOptions, Row>): number;
  maxError(...given: unknown[]): number {
    const [data] = readData('maxError', given, weightNames, this.variables);
    return core.maxError(this.resident, data);
  }

  /** Takes the data and weights of the fit, and tests the curve against the means of rows with equal inputs. */
  lackOfFit(x: Inputs, y: Column, options?: WeightOptions): LackOfFit;
  lackOfFit<Row>(source: Source<Row>, options?: WithFields<WeightOptions, Row>): LackOfFit;
  lackOfFit(...given: unknown[]): LackOfFit {
    const [data] = readData('lackOfFit', given, weightNames, this.variables);
    const { test, lackFreedom, pureFreedom, pureError } = core.lackOfFit(this.resident, data);
    return { ...test, degreesOfFreedom: [lackFreedom, pureFreedom], pureError };
  }

  /** After a fit with `sigma`, the chance of a χ² this large if the curve and sigma are right. */
  get chiSquaredPValue(): number {
    return core.chiSquaredPValue(this.resident);
  }

  /** Takes the data and weights of the fit. Results are in input order, with NaN at rows that were not used. */
  diagnostics(x: Inputs, y: Column, options?: WeightOptions): Diagnostics;
  diagnostics<Row>(source: Source<Row>, options?: WithFields<WeightOptions, Row>): Diagnostics;
  diagnostics(...given: unknown[]): Diagnostics {
    const [data] = readData('diagnostics', given, weightNames, this.variables);
    const outputs = columns(4, data.shape.rows);
    const durbinWatson = core.diagnose(this.resident, data, outputs);
    const [residuals, leverage, studentized, cooksDistance] = outputs;
    return { residuals, leverage, studentized, cooksDistance, durbinWatson };
  }

  /** A spline's polynomials, by rising x. Empty without `knots`. */
  get pieces(): Piece[] {
    return piecesOf(this.resident);
  }

  integral(a: Value, b: Value): number {
    return core.integral(this.resident, endOf(a, 'a'), endOf(b, 'b'));
  }

  /** Every stationary point of a curve, or the one of a quadratic surface, with any 0/1 block at its better value. */
  extrema(): Extremum[] {
    return core.extrema(this.resident).map((point) => ({
      ...point,
      x: point.x.length === 1 ? point.x[0] : (labelled(point.x, this.variables) as number[]),
    }));
  }

  /** The highest or lowest point inside the bounds, edges and corners included. */
  optimum<X extends Optimum['x'] = Optimum['x']>(options?: OptimumOptions): Optimum<X> {
    return findOptimum(this.resident, this.variables, options) as Optimum<X>;
  }

  /**
   * Every x in range where the curve equals y, with the interval where the prediction band holds y. The default range
   * runs past each end of the domain, for a tenth of its width or until the curve turns.
   */
  solve(y: Value, given?: SolveOptions): Root[] {
    const options = checkOptions('solve', given, searchNames);
    const { weighting, label, value } = readingOf(options);
    return core
      .solve(this.resident, endOf(y, 'y'), { ...searchOf(options), weighting, weight: positive(label, value) })
      .map(({ x, interval, inDomain }) => ({ x, lower: interval.min, upper: interval.max, inDomain }));
  }

  /** `solve`'s root for one reading or a column of them. NaN where there is none, or more than one. */
  inverse(y: Value, options?: SolveOptions): Inverse<number>;
  inverse(y: Column, options?: SolveOptions): Inverse<Float64Array>;
  inverse(y: unknown, given?: SolveOptions): Inverse<number> | Inverse<Float64Array> {
    const options = checkOptions('inverse', given, searchNames);
    const single = isScalar(y);
    const readings = { values: columnOf(single ? [y] : y, 'y'), label: 'y' };
    const table = bandTable({ columns: [readings], inputs: ['y'] }, options);
    const [x, lower, upper] = columns(3, table.shape.rows);
    core.inverse(this.resident, table, searchOf(options), [x, lower, upper]);
    return single ? { x: x[0], lower: lower[0], upper: upper[0] } : { x, lower, upper };
  }

  /** A formula that reproduces the curve: in plain powers where those can, and otherwise in a stabler form. */
  equation(options?: EquationOptions): string {
    return writeEquation(this.copy(), options);
  }

  /** The coefficient table and the statistics, as text. */
  summary(): string {
    return writeSummary(this.copy());
  }
}
