import { coreFitOptions } from '../fit-options.js';
import type { Data } from '../inputs.js';
import { checkRows, RowBuffer } from '../row-buffer.js';
import type { StreamOptions } from '../types.js';
import * as core from '../wasm/generated/calls.js';
import type { Table } from '../wasm/host.js';
import type { Resident } from '../wasm/mailbox.js';

/** A join costs about as much as a few thousand rows, so smaller pushes wait until there are this many. */
const joinRows = 16_384;

/**
 * What a stream remembers. A window keeps its rows and fits them afresh, so nothing that has left can linger.
 * Otherwise rows wait briefly, then join the core's summary.
 */
export class Memory {
  readonly rows: RowBuffer;
  /** The core's stream, and the rows in it. */
  summary: core.StreamReport;
  skipped = 0;
  /** For a span: the greatest x, whether the rows are in order, and how many of them have been looked at. */
  private latest = -Infinity;
  private sorted = true;
  private seen = 0;
  private readonly options: StreamOptions;
  private readonly fitOptions: core.FitOptions;

  constructor(options: StreamOptions, inputs: number) {
    this.options = options;
    this.fitOptions = coreFitOptions(options, new Array<string>(inputs).fill(''));
    this.summary = core.createStream(inputs, this.fitOptions, options.halfLife ?? 0);
    this.rows = new RowBuffer(inputs);
  }

  get windowed(): boolean {
    return this.options.window !== undefined || this.options.span !== undefined;
  }

  /** Makes room for one more row. */
  makeRoom(): void {
    if (this.windowed) this.evict();
    else if (this.rows.length >= joinRows) this.flush();
    this.rows.reserve(this.rows.length + 1);
  }

  add(data: Data): void {
    if (!this.windowed && data.shape.rows >= joinRows / 2) {
      this.flush();
      this.skipped += this.join(data);
      return;
    }
    const checked = checkRows(data);
    if (this.rows.length + checked.used > this.rows.capacity) this.makeRoom();
    this.rows.append(checked, Math.max(0, checked.used - (this.options.window ?? Infinity)));
    this.skipped += checked.skipped;
    if (this.options.span !== undefined && checked.used > joinRows) this.evict();
  }

  /** Drops the rows that have left the window. */
  evict(): void {
    const { window, span } = this.options;
    if (window !== undefined) this.rows.dropFirst(Math.max(0, this.rows.length - window));
    if (span === undefined) return;
    const { rows } = this;
    const [x] = rows.columns;
    for (let row = this.seen; row < rows.length; row++) {
      this.latest = Math.max(this.latest, x[row]);
      this.sorted &&= x[row] === this.latest;
    }
    const least = this.latest - span;
    if (this.sorted) {
      let left = 0;
      while (left < rows.length && x[left] < least) left++;
      rows.dropFirst(left);
    } else if (this.seen < rows.length) {
      rows.keepFrom(least);
      this.sorted = x.subarray(0, rows.length).every((value, row) => row === 0 || value >= x[row - 1]);
    }
    this.seen = rows.length;
    rows.trim();
  }

  /** Moves the waiting rows into the summary. */
  private flush(): void {
    if (this.rows.length > 0) this.join(this.rows.table());
    this.rows.length = 0;
  }

  /** The summary with the waiting rows joined to it, which stay waiting. */
  wholeSummary(): Resident<'Stream'> {
    const { stream } = this.summary;
    return this.windowed || this.rows.length === 0 ? stream : core.pushToStream(stream, this.rows.table()).stream;
  }

  /** Adds the rows of another stream. The core checks that it has this one's settings. */
  merge(other: Memory): void {
    this.summary = core.mergeStreams(this.summary.stream, other.wholeSummary());
    this.skipped += other.skipped;
  }

  fit(): Resident<'Model'> {
    this.evict();
    const table = this.rows.table();
    const model = this.windowed ? core.fitModel(table, this.fitOptions) : core.streamModel(this.summary.stream, table);
    // Rows are checked as they arrive, so the core has not seen all that were skipped.
    model[core.modelHeader.skipped] = this.skipped;
    return model;
  }

  /** Returns how many rows were skipped. */
  private join(table: Table): number {
    this.summary = core.pushToStream(this.summary.stream, table);
    return this.summary.skipped;
  }
}
