import { Descent, sampleData } from 'polyreg';
import type { Points } from '../shared/samples.js';

export const cubic = sampleData('cubic');

/** Φᵀr for the powers up to `degree`, where r is what the curve with these coefficients leaves. It is −n∇L. */
export function dotProducts({ x, y }: Points, coefficients: readonly number[], degree: number): number[] {
  const descent = new Descent(x, y, { degree, basis: 'raw' });
  descent.parameters = Array.from({ length: degree + 1 }, (_, j) => coefficients[j] ?? 0);
  return descent.gradient.map((slope) => -descent.n * slope);
}
