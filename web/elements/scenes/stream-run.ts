import { type Model, StreamingFit, type StreamOptions } from 'polyreg';
import type { Dataset } from '../data/dataset.js';
import { driftBlockSize } from '../data/named.js';
import { memo } from '../drawing/index.js';
import { RowLog, type Rows } from './row-log.js';
import { mostSteps, Run } from './run.js';

/** Rows to play in, one a step: a data set, or an endless one given block by block. */
export type Feed = Dataset | ((block: number) => Dataset);

const keptRows = 100_000;

/** A streaming fit, and the latest rows for drawing it and for refitting when its options change. */
export class StreamRun extends Run {
  readonly pace: number;
  readonly feed: Feed;
  readonly rows = new RowLog(keptRows);
  /** The noiseless values of an endless feed. */
  readonly truth = new RowLog(4096);
  options: StreamOptions = {};
  /** Whether any row came from `push` and not from the feed. */
  pushed = false;
  /** Whether a fit of all rows was remade after the earliest had been let go. */
  partial = false;
  private stream: StreamingFit | undefined;
  private version = 0;
  private readonly total: number;
  private readonly modelAt = memo((_version: number) => (this.stream?.ready ? this.stream.model() : undefined));

  constructor(feed: Feed) {
    super();
    this.feed = typeof feed === 'function' ? memo(feed) : feed;
    this.total = typeof feed === 'function' ? mostSteps : feed.x.length;
    this.pace = typeof feed === 'function' ? 20 : Math.max(6, this.total / 8);
  }

  get finished(): boolean {
    return this.step >= this.total;
  }

  get model(): Model | undefined {
    return this.modelAt(this.version);
  }

  configure(options: StreamOptions): void {
    if (this.stream && JSON.stringify(options) === JSON.stringify(this.options)) return;
    const stream = new StreamingFit(options);
    const { x, y } = this.rows.last(Infinity);
    if (x.length) stream.push(x, y);
    [this.stream, this.options] = [stream, options];
    this.rows.keep = Math.max(keptRows, options.window ?? 0, typeof this.feed === 'function' ? 0 : this.total);
    this.partial = this.rows.dropped && !options.window && !options.span && !options.halfLife;
    this.version++;
  }

  /** Takes rows with no missing value. */
  push({ x, y }: Rows): void {
    if (x.length === 0) return;
    this.stream?.push(x, y);
    this.rows.append(x, y);
    this.version++;
  }

  /** Plays the whole of a finite feed, or `count` rows of an endless one, at once. */
  fill(count: number): void {
    this.target = typeof this.feed === 'function' ? count : this.total;
    while (this.behind) this.catchUp();
  }

  protected advance(most: number): void {
    const { feed, step } = this;
    const endless = typeof feed === 'function';
    const { x, y, truth } = endless ? feed(Math.floor(step / driftBlockSize)) : feed;
    const from = endless ? step % driftBlockSize : step;
    const to = Math.min(x.length, from + most, from + 20_000);
    this.push({ x: x.subarray(from, to), y: y.subarray(from, to) });
    if (endless && truth) this.truth.append(truth.x.subarray(from, to), truth.y.subarray(from, to));
    this.step += to - from;
  }
}
