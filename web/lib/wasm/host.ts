import { copyValues, gatherValues, type Values } from '../values.js';
import type { Shape } from './generated/calls.js';

/** Columns in the core's order: the inputs, then y, the weights and the folds, each of which may be absent. */
export interface Table {
  shape: Shape;
  columns: readonly (Values | undefined)[];
  /** What messages call each column. */
  labels: readonly string[];
}

/** Rows to read, arrays for per-row results, or a resident's image. */
export type Loan = Table | readonly Float64Array[] | readonly number[];

/** What the core calls back during a call: the other side of cpp/bindings/boundary/host.cpp. */
export class Host {
  memory!: { HEAPF64: Float64Array; HEAPU32: Uint32Array };
  loans: (Loan | undefined)[] = [];
  /** Whether the core is waiting for cells, whose getters are the caller's code. */
  reading = false;

  read(loan: number, column: number, first: number, rows: number, count: number, out: number): void {
    const table = this.loans[loan] as Table;
    const values = table.columns[column] as Values;
    const { HEAPF64, HEAPU32 } = this.memory;
    this.reading = true;
    if (rows === 0) copyValues(values, table.labels[column], first, count, HEAPF64, out >>> 3);
    else gatherValues(values, HEAPU32.subarray(rows >>> 2, (rows >>> 2) + count), HEAPF64, out >>> 3);
    this.reading = false;
  }

  write(loan: number, column: number, first: number, values: number, count: number): void {
    const outputs = this.loans[loan] as readonly Float64Array[];
    outputs[column].set(this.memory.HEAPF64.subarray(values >>> 3, (values >>> 3) + count), first);
  }

  fetch(loan: number, out: number): void {
    this.memory.HEAPF64.set(this.loans[loan] as readonly number[], out >>> 3);
  }
}
