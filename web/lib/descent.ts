import { basisIndex, seedOf, sendFitOptions } from './fit-options.js';
import { readData } from './inputs.js';
import { Model } from './model.js';
import { choiceIndex, finite, integer, positive } from './options.js';
import { type CheckedRows, checkRows, RowBuffer, readPush } from './row-buffer.js';
import { exponentsOf } from './terms.js';
import type {
  Column,
  DescentOptions,
  DescentProgress,
  Inputs,
  NamedPoint,
  Predict,
  Source,
  Value,
  WithFields,
} from './types.js';
import { columnOf } from './values.js';
import { type Core, replyOf, Slot, send, withTable } from './wasm/core.js';
import type { Reply, SparseTerms } from './wasm/reply.js';

/** What depends on the rows but not on the steps. */
interface Problem {
  state: number[];
  terms: SparseTerms;
  optimalParameters: number[];
  optimalLoss: number;
  largestStableRate: number;
}

interface Position {
  state: number[];
  parameters: number[];
  progress: DescentProgress;
  learningRate: number;
  curve?: Model;
}

const optionNames = [
  'degree',
  'interactions',
  'ridge',
  'optimizer',
  'batchSize',
  'learningRate',
  'schedule',
  'basis',
  'seed',
];
const statuses = ['running', 'converged', 'diverged'] as const;
const problemSlot = new Slot((module) => module.loadDescent());

/** The arguments of the core's `createDescent`. */
function settingsOf(options: Partial<DescentOptions>): Parameters<Core['createDescent']> {
  const { basis = 'orthogonal', optimizer = 'sgd', batchSize = 8, learningRate = 'auto', schedule = 'decay' } = options;
  return [
    basisIndex(basis),
    choiceIndex('optimizer', optimizer, ['sgd', 'momentum', 'adam']),
    batchSize === 'full' ? Infinity : integer("batchSize (or 'full')", batchSize, 1),
    learningRate === 'auto' ? 0 : positive("learningRate (or 'auto')", learningRate),
    choiceIndex('schedule', schedule, ['decay', 'constant']) === 0,
    seedOf(options.seed),
  ];
}

function parametersOf(given: unknown): number[] {
  return Array.from(columnOf(given, 'parameters'), (value, j) => finite(`parameters[${j}]`, value));
}

/** Gradient descent on the loss RSS/(2n), one visible step at a time. It keeps a copy of the rows. */
export class Descent {
  private readonly inputs: string[];
  private readonly model: Pick<DescentOptions, 'interactions' | 'ridge'> & { degree?: number };
  private readonly settings: Parameters<Core['createDescent']>;
  private readonly rows: RowBuffer;
  /** The input index of each kept row, once a row has been skipped. */
  private origins: number[] | undefined;
  private inputRows = 0;
  private problem: Problem;
  private position: Position;

  constructor(x: Inputs, y: Column, options: DescentOptions);
  // biome-ignore lint/suspicious/noExplicitAny: a constructor cannot take its own type parameter for the record.
  constructor(source: Source<any>, options: WithFields<DescentOptions, any>);
  constructor(...given: unknown[]) {
    const [data, options] = readData<DescentOptions & { y?: unknown }>('Descent', given, optionNames);
    const { degree, interactions, ridge = 0 } = options;
    this.model = { degree, interactions, ridge: finite('ridge', ridge, 0) };
    this.settings = settingsOf(options);
    this.inputs = data.inputs;
    this.rows = new RowBuffer(data.inputs.length);
    const checked = checkRows(data);
    this.rows.append(checked);
    this.problem = this.describe();
    this.count(checked);
    this.position = this.positionOf(replyOf(this.core().startDescent()));
  }

  /** Takes `count` steps, or none once diverged. The path does not depend on how steps are grouped. */
  step(count = 1): DescentProgress {
    integer('The step count', count, 0);
    this.core();
    send(this.position.state);
    this.position = this.positionOf(replyOf(withTable(this.rows.table()).stepDescent(count)));
    return this.progress;
  }

  /** Adds one point if y is a scalar, and otherwise columns. The curve stays, and the rate's decay restarts. */
  push(x: Value | Column | NamedPoint, y: Value): void;
  push(x: Inputs, y: Column): void;
  push<Row>(source: Source<Row>, fields: WithFields<object, Row>): void;
  push(...given: unknown[]): void {
    const checked = checkRows(readPush(given, [], this.inputs));
    const { length } = this.rows;
    this.rows.append(checked);
    try {
      if (checked.used > 0) this.follow();
    } catch (error) {
      this.rows.length = length;
      throw error;
    }
    this.count(checked);
  }

  get progress(): DescentProgress {
    const { progress } = this.position;
    return { ...progress, batch: progress.batch.map((row) => this.origins?.[row] ?? row) };
  }

  /** Rows in use. */
  get n(): number {
    return this.rows.length;
  }

  /** The exponents of each term. */
  get terms(): number[][] {
    return exponentsOf(this.problem.terms);
  }

  /** In the descent's basis. Setting them drops any momentum, and resumes a descent that diverged. */
  get parameters(): number[] {
    return [...this.position.parameters];
  }

  set parameters(values: ArrayLike<number>) {
    const parameters = parametersOf(values);
    const module = this.core();
    send(this.position.state, parameters);
    this.position = this.positionOf(replyOf(module.placeDescent(this.position.state.length)));
  }

  /** Of the current curve, in the caller's units. */
  get coefficients(): number[] {
    return [...this.curve().coefficients];
  }

  get loss(): number {
    return this.lossAt(this.position.parameters);
  }

  lossAt(values: ArrayLike<number>): number {
    const parameters = parametersOf(values);
    const module = this.core();
    send(parameters);
    return replyOf(module.descentLoss()).number();
  }

  /** Of the loss over all rows, at the current parameters. */
  get gradient(): number[] {
    const module = this.core();
    send(this.position.parameters);
    return replyOf(module.descentGradient()).list();
  }

  /** The rate of the next step. */
  get learningRate(): number {
    return this.position.learningRate;
  }

  /** Full-batch descent diverges above this rate. */
  get largestStableRate(): number {
    return this.problem.largestStableRate;
  }

  get optimalLoss(): number {
    return this.problem.optimalLoss;
  }

  get optimalParameters(): number[] {
    return [...this.problem.optimalParameters];
  }

  /** The current curve, at points as `Model.predict` takes them. */
  get predict(): Predict {
    return ((x: Column): Float64Array => this.curve().predict(x)) as Predict;
  }

  private core(): Core {
    return problemSlot.use(this.problem.state);
  }

  private curve(): Model {
    if (this.position.curve === undefined) {
      const module = this.core();
      send(this.position.parameters);
      this.position.curve = new Model(replyOf(module.descentCurve()), this.inputs);
    }
    return this.position.curve;
  }

  private describe(): Problem {
    sendFitOptions(this.model, this.inputs.length);
    const reply = replyOf(withTable(this.rows.table()).createDescent(...this.settings));
    problemSlot.holds = reply.list();
    return {
      state: problemSlot.holds as number[],
      terms: reply.terms(),
      optimalParameters: reply.list(),
      optimalLoss: reply.number(),
      largestStableRate: reply.number(),
    };
  }

  /** Moves to the basis of all the rows so far, keeping the curve. */
  private follow(): void {
    const curve = this.curve();
    const problem = this.describe();
    const module = curve.core();
    send(this.position.state);
    this.position = this.positionOf(replyOf(module.adoptDescent()));
    this.problem = problem;
  }

  private count({ data, used, indices }: CheckedRows): void {
    if (indices !== undefined) this.origins ??= Array.from({ length: this.inputRows }, (_, row) => row);
    for (let row = 0; this.origins !== undefined && row < used; row++) {
      this.origins.push(this.inputRows + (indices?.[row] ?? row));
    }
    this.inputRows += data.rows;
  }

  private positionOf(reply: Reply): Position {
    const [state, parameters, batch] = [reply.list(), reply.list(), reply.list()];
    const progress = { step: reply.number(), epoch: reply.number(), status: statuses[reply.number()], batch };
    return { state, parameters, progress, learningRate: reply.number() };
  }
}
