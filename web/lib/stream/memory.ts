import { sendFitOptions } from '../fit-options.js';
import type { Data } from '../inputs.js';
import { checkRows, RowBuffer } from '../row-buffer.js';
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
  /** For a span: the greatest x, whether the rows are in order, and how many of them have been looked at. */
  private latest = -Infinity;
  private sorted = true;
  private seen = 0;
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
    this.rows.reserve(this.rows.length + 1);
  }

  add(data: Data): void {
    if (!this.windowed && data.rows >= joinRows / 2) {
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
  wholeSummary(): number[] {
    if (this.windowed || this.rows.length === 0) return this.summary;
    return this.joinedWith(this.rows.table()).list();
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

  /** Replies with the summary as it would be with these rows. */
  private joinedWith(table: Table): Reply {
    send(this.summary);
    return replyOf(withTable(table).pushToStream());
  }

  /** Returns how many rows were skipped. */
  private join(table: Table): number {
    const reply = this.joinedWith(table);
    this.take(reply);
    return reply.number();
  }

  private take(reply: Reply): void {
    this.summary = reply.list();
    this.summarised = reply.number();
  }
}
