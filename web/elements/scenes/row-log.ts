export interface Rows {
  x: Float64Array;
  y: Float64Array;
}

/** The latest rows of a stream, in memory that stops growing at twice `keep` rows. */
export class RowLog {
  keep: number;
  length = 0;
  /** Whether any row has been let go. */
  dropped = false;
  private x = new Float64Array(0);
  private y = new Float64Array(0);

  constructor(keep: number) {
    this.keep = keep;
  }

  append(x: Float64Array, y: Float64Array): void {
    if (this.length + x.length > this.x.length) {
      const kept = this.last(this.keep);
      this.dropped ||= kept.x.length < this.length;
      const capacity = Math.max(64, 2 * kept.x.length + x.length);
      [this.x, this.y, this.length] = [new Float64Array(capacity), new Float64Array(capacity), 0];
      this.append(kept.x, kept.y);
    }
    this.x.set(x, this.length);
    this.y.set(y, this.length);
    this.length += x.length;
  }

  /** Views of the last `count` rows, or of all that are kept. */
  last(count: number): Rows {
    const from = Math.max(0, this.length - Math.ceil(count));
    return { x: this.x.subarray(from, this.length), y: this.y.subarray(from, this.length) };
  }
}
