import { sendFitOptions } from '../fit-options.js';
import type { Data } from '../inputs.js';
import { type CheckedRows, checkRows, RowBuffer } from '../row-buffer.js';
import type { StreamOptions } from '../types.js';
import { core, replyOf, send, withTable } from '../wasm/core.js';
import type { Table } from '../wasm/host.js';
import type { Reply } from '../wasm/reply.js';

/** A join costs about as much as a few thousand rows, so smaller pushes wait until there are this many. */
const joinRows = 16_384;

/**
 * What a stream remembers. A window keeps its rows and fits them afresh, so nothing that has left can linger.
 * Otherwise rows wait briefly, then join the core's summary.
 */
export class Memory {
  readonly rows: RowBuffer;
  /** The core's saved stream, and the rows in it. */
  summary: number[];
  summarised = 0;
  skipped = 0;
  private readonly options: StreamOptions;
  private readonly inputs: number;

  constructor(options: StreamOptions, inputs: number) {
    this.options = options;
    this.inputs = inputs;
    sendFitOptions(options, inputs);
    this.summary = replyOf(core().createStream(inputs, options.halfLife ?? 0)).list();
    this.rows = new RowBuffer(inputs);
  }

  get windowed(): boolean {
    return this.options.window !== undefined || this.options.span !== undefined;
  }

  /** Makes room for one more row. */
  makeRoom(): void {
    if (this.windowed) this.evict();
    else if (this.rows.length >= joinRows) this.flush();
    // Half the room stays free after an eviction, so each row is moved a bounded number of times.
    this.rows.reserve(this.windowed ? 2 * this.rows.length + 1 : this.rows.length + 1);
  }

  add(data: Data): void {
    if (!this.windowed && data.rows >= joinRows / 2) {
      this.flush();
      this.skipped += this.join(data);
      return;
    }
    const checked: CheckedRows = checkRows(data);
    if (this.rows.length + checked.used > this.rows.capacity) this.makeRoom();
    this.rows.append(checked, Math.max(0, checked.used - (this.options.window ?? Infinity)));
    this.skipped += checked.skipped;
    if (this.options.span !== undefined && checked.used > joinRows) this.evict();
  }

  /** Drops the rows that have left the window. */
  evict(): void {
    const { window, span } = this.options;
    if (window !== undefined && this.rows.length > window) this.rows.dropFirst(this.rows.length - window);
    if (span !== undefined) {
      const [x] = this.rows.columns;
      let latest = -Infinity;
      for (let row = 0; row < this.rows.length; row++) if (x[row] > latest) latest = x[row];
      this.rows.keepFrom(latest - span);
      this.rows.trim();
    }
  }

  /** Moves the waiting rows into the summary. */
  private flush(): void {
    if (this.rows.length > 0) this.join(this.rows.table());
    this.rows.length = 0;
  }

  /** The summary with the waiting rows joined to it, which stay waiting. */
  wholeSummary(): number[] {
    if (this.windowed || this.rows.length === 0) return this.summary;
    send(this.summary);
    return replyOf(withTable(this.rows.table()).pushToStream()).list();
  }

  /** Adds the rows of a saved summary. The core checks that it is sound and has this stream's settings. */
  merge(summary: readonly number[]): void {
    send(this.summary, summary);
    this.take(replyOf(core().mergeStreams(this.summary.length)));
  }

  restore(summary: readonly number[]): void {
    send(summary);
    this.take(replyOf(core().openStream()));
  }

  /** Replies with the model. */
  fit(): Reply {
    this.evict();
    if (this.windowed) {
      sendFitOptions(this.options, this.inputs);
      return replyOf(withTable(this.rows.table()).fitModel());
    }
    send(this.summary);
    return replyOf(withTable(this.rows.table()).streamModel());
  }

  /** Returns how many rows were skipped. */
  private join(table: Table): number {
    send(this.summary);
    const reply = replyOf(withTable(table).pushToStream());
    this.take(reply);
    return reply.number();
  }

  private take(reply: Reply): void {
    this.summary = reply.list();
    this.summarised = reply.number();
  }
}
