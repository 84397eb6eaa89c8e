import type { Dataset } from '../data/dataset.js';
import { type Axis, clamp, type Editing } from '../drawing/index.js';

const mostUndos = 100;

/** A pointer's position, cut to about a ten-thousandth of the axis, which keeps links and tables short. */
function tidy(value: number, { domain: [from, to] }: Axis): number {
  const digits = 4 + Math.ceil(Math.log10(Math.abs(value) / (to - from) || 1));
  return clamp(Number(value.toPrecision(clamp(digits, [1, 17]))), [from, to]);
}

/** One data set as the reader has changed it, and the states to undo to. */
export class Edits {
  readonly original: Dataset;
  current: Dataset;
  private readonly earlier: Dataset[] = [];

  constructor(original: Dataset) {
    [this.original, this.current] = [original, original];
  }

  get changed(): boolean {
    return this.current !== this.original;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  undo(): void {
    this.current = this.earlier.pop() ?? this.current;
  }

  replace(data: Dataset): void {
    this.save();
    this.current = data;
  }

  /** Edits `shown`, the rows that have arrived. `onEdit` is given their new count. */
  editing(shown: Dataset, onEdit: (count: number) => void): Editing {
    const count = shown.x.length;
    const splice = (index: number, removed: number, ...point: number[]): void => {
      const { x, y, xAxis, yAxis } = this.current;
      const [newX, newY] = [x, y].map((column, side) => {
        const axis = side ? yAxis : xAxis;
        const placed = point
          .slice(side, side + 1)
          .map((value) => (value === column[index] ? value : tidy(value, axis)));
        return Float64Array.from([...column.subarray(0, index), ...placed, ...column.subarray(index + removed)]);
      });
      this.current = { ...this.current, x: newX, y: newY };
      onEdit(count + newX.length - x.length);
    };
    return {
      x: shown.x,
      y: shown.y,
      onStart: () => this.save(),
      onMove: (index, x, y) => splice(index, 1, x, y),
      onAdd: (x, y) => splice(count, 0, x, y),
      onRemove: (index) => splice(index, 1),
    };
  }

  private save(): void {
    if (this.earlier.push(this.current) > mostUndos) this.earlier.shift();
  }
}
