/** The integers from `first` to `last`, both included. */
export function integers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function indexOfLeast(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

export function largestGap(a: Float64Array, b: Float64Array): number {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}
