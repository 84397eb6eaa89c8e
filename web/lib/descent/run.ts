import { sendFitOptions } from '../fit-options.js';
import { Model } from '../model.js';
import { type CheckedRows, RowBuffer } from '../row-buffer.js';
import type { DescentProgress, FitOptions } from '../types.js';
import { type Core, core, replyOf, Slot, send, withTable } from '../wasm/core.js';
import type { Reply, SparseTerms } from '../wasm/reply.js';

export interface Settings {
  model: FitOptions;
  descent: Parameters<Core['createDescent']>;
}

/** What depends on the rows but not on the steps. */
interface Problem {
  state: number[];
  terms: SparseTerms;
  optimalParameters: number[];
  optimalLoss: number;
  largestStableRate: number;
  rows: number;
}

interface Position {
  state: number[];
  parameters: number[];
  progress: DescentProgress;
  learningRate: number;
  curve?: Model;
}

const statuses = ['running', 'converged', 'diverged'] as const;
const problemSlot = new Slot((module) => module.loadDescent());

/** Past this many rows, a run of pushes shares one change of basis, which costs a pass over all the rows. */
const eagerRows = 5000;

function positionOf(reply: Reply): Position {
  const [state, parameters, batch] = [reply.list(), reply.list(), reply.list()];
  const progress = { step: reply.number(), epoch: reply.number(), status: statuses[reply.number()], batch };
  return { state, parameters, progress, learningRate: reply.number() };
}

/** A descent's rows and its state in the core. */
export class Run {
  readonly rows: RowBuffer;
  problem: Problem;
  position: Position;
  private readonly settings: Settings;
  private readonly inputs: readonly string[];
  /** For each column, `[min, max]` of values that cannot upset the basis. Found when first needed. */
  private tame: number[][] | undefined;

  constructor(checked: CheckedRows, settings: Settings) {
    this.settings = settings;
    this.inputs = checked.data.inputs;
    this.rows = new RowBuffer(this.inputs.length);
    this.rows.append(checked);
    this.problem = this.describe();
    this.position = positionOf(replyOf(core().startDescent()));
  }

  /** Rows that might be refused are tried at once, so that a rejected push changes nothing. */
  add(checked: CheckedRows): void {
    const { length } = this.rows;
    this.rows.append(checked);
    if (length > eagerRows && this.isTame(length)) return;
    try {
      this.settle();
    } catch (error) {
      this.rows.length = length;
      throw error;
    }
  }

  /** Moves to the basis of all the rows so far, keeping the curve. */
  settle(): this {
    if (this.problem.rows === this.rows.length) return this;
    const curve = this.curve();
    const problem = this.describe();
    const module = curve.core();
    send(this.position.state);
    this.position = positionOf(replyOf(module.adoptDescent()));
    this.problem = problem;
    return this;
  }

  step(count: number): void {
    this.coreWith(this.position.state);
    this.position = positionOf(replyOf(withTable(this.rows.table()).stepDescent(count)));
  }

  place(parameters: readonly number[]): void {
    const { state } = this.position;
    this.position = positionOf(replyOf(this.coreWith(state, parameters).placeDescent(state.length)));
  }

  curve(): Model {
    this.position.curve ??= new Model(replyOf(this.coreWith(this.position.parameters).descentCurve()), this.inputs);
    return this.position.curve;
  }

  /** The core, with this problem loaded and these lists in its inbox. */
  coreWith(first: readonly number[], second?: readonly number[]): Core {
    const module = problemSlot.use(this.problem.state);
    send(first, second);
    return module;
  }

  private describe(): Problem {
    sendFitOptions(this.settings.model, this.inputs.length);
    const reply = replyOf(withTable(this.rows.table()).createDescent(...this.settings.descent));
    const state = reply.list();
    problemSlot.holds = state;
    this.tame = undefined;
    return {
      state,
      terms: reply.terms(),
      optimalParameters: reply.list(),
      optimalLoss: reply.number(),
      largestStableRate: reply.number(),
      rows: this.rows.length,
    };
  }

  /** Whether the rows from `first` lie within half the range's width of the rows that the problem describes. */
  private isTame(first: number): boolean {
    const { columns, length } = this.rows;
    this.tame ??= columns.map((column) => {
      let [min, max] = [Infinity, -Infinity];
      for (let row = 0; row < this.problem.rows; row++) {
        if (column[row] < min) min = column[row];
        if (column[row] > max) max = column[row];
      }
      return [min - (max - min) / 2, max + (max - min) / 2];
    });
    return this.tame.every(([min, max], i) =>
      columns[i].subarray(first, length).every((value) => value >= min && value <= max),
    );
  }
}
