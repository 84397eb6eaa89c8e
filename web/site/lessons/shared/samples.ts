import { type Sample, type SampleName, sampleData } from 'polyreg';
import type { Domain } from 'polyreg/drawing';

export interface Points {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

/** The noiseless curve behind a sample, on a fine grid. */
export function truthOf(name: SampleName, [from, to]: Domain): Sample {
  return sampleData(name, { from, to, n: 401, noise: 0 });
}

/** The first worked example, which the first two lessons share. */
export const parabola = sampleData('quadratic');
