import { fit, type Model } from 'polyreg';
import type { Dataset } from '../data/dataset.js';

/** With fewer rows than this, a fit at any degree takes a small part of a frame. */
const manyRows = 200_000;

/** The first rows of a data set, with their fit at each degree, made once. */
export class Fits {
  readonly rows: Dataset;
  private readonly models = new Map<number, Model>();
  private prepared = 0;

  constructor(data: Dataset, count: number) {
    this.rows = { ...data, x: data.x.subarray(0, count), y: data.y.subarray(0, count) };
  }

  at(degree: number): Model {
    const model = this.models.get(degree) ?? fit(this.rows.x, this.rows.y, { degree });
    this.models.set(degree, model);
    return model;
  }

  /** On many rows, fits one more degree up to `highest` before a slider asks for it. Returns whether to go on. */
  prepareNext(highest: number): boolean {
    if (this.rows.x.length < manyRows || this.prepared > highest) return false;
    try {
      this.at(this.prepared++);
      return true;
    } catch {
      // The error is shown if the reader ever picks this degree.
      return false;
    }
  }
}
