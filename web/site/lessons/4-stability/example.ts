import { type Basis, conditionNumber, expand, fit, type TextbookOptions, textbookFit } from 'polyreg';
import { clamp, evenly } from 'polyreg/drawing';
import { largestGap } from '../shared/lists.js';

export const bases: readonly (readonly [Basis, string])[] = [
  ['raw', 'raw'],
  ['standardized', 'standardized'],
  ['scaled', 'scaled'],
  ['chebyshev', 'Chebyshev'],
  ['legendre', 'Legendre'],
  ['hermite', 'Hermite'],
  ['orthogonal', 'orthogonal'],
];

export const zeroToTen = evenly([0, 10], 100);

export function gradeOf(condition: number): 'good' | 'warning' | 'poor' | 'singular' {
  if (condition < 1e3) return 'good';
  if (condition < 1e8) return 'warning';
  return condition < 1e15 ? 'poor' : 'singular';
}

export function columnsOf(x: Float64Array, degree: number, basis: Basis): Float64Array[] {
  const { values, columnCount } = expand(x, { degree, basis });
  return Array.from({ length: columnCount }, (_, j) => x.map((_, i) => values[i * columnCount + j]));
}

export interface Placement {
  centre: number;
  width: number;
  degree: number;
}

export const years: Placement = { centre: 2000, width: 40, degree: 5 };
export const widest = 1e4;

/** Points that lie exactly on a Chebyshev polynomial, which swings between −1 and 1, and what solvers make of them. */
export class Trial {
  readonly x: Float64Array;
  readonly y: Float64Array;
  private readonly degree: number;

  constructor({ centre, width, degree }: Placement) {
    this.degree = degree;
    this.x = evenly([centre - width / 2, centre + width / 2], 61);
    this.y = columnsOf(this.x, degree, 'chebyshev')[degree];
  }

  condition(basis: Basis): number {
    return conditionNumber(this.x, { degree: this.degree, basis });
  }

  byTextbook(basis: Basis, solver: TextbookOptions['solver']): Float64Array {
    return textbookFit(this.x, this.y, { degree: this.degree, basis, solver }).fitted;
  }

  byFit(): Float64Array {
    return fit(this.x, this.y, { degree: this.degree }).predict(this.x);
  }

  /** Correct decimal places in the worst fitted value, of the 16 that there could be. */
  digits(fitted: Float64Array): number {
    return Math.round(clamp(-Math.log10(largestGap(fitted, this.y)) || 0, [0, 16]));
  }
}
