/** The kinds of input that break other fitters, at any number of rows. */
import { type Random, seeded, sequence } from './data.js';
import { exactFit, powers } from './exact.js';
import type { Answer } from './expect.js';

export interface Problem {
  x: number[];
  y: number[];
  degree: number;
  weights?: number[];
  intercept?: false;
}

interface Kind {
  degree: number;
  x: (random: Random, i: number, n: number) => number;
  y: (x: number, noise: number) => number;
  weight?: (random: Random, i: number) => number;
  intercept?: false;
}

const start = 1709251200000;
const uniform = (from: number, to: number) => (random: Random) => random.uniform(from, to);
const sine = (x: number, noise: number) => Math.sin(5 * x) + 0.05 * noise;
const logarithm = (x: number, noise: number) => Math.log(x) + 0.1 * noise;
const parabola = (x: number, noise: number) => 1 + x * x + noise;
const daily = (x: number, noise: number) => 55 + 4 * Math.sin((x - start) / 2e7) + noise;

export const kinds: Record<string, Kind> = {
  'sorted timestamps': { degree: 4, x: (_, i) => start + 1000 * i, y: daily },
  'a minute of timestamps': { degree: 8, x: (random) => start + random.integer(0, 6e4), y: daily },
  'a narrow window': { degree: 2, x: uniform(852.31, 852.49), y: (x, e) => 300 - 2e4 * (x - 852.4) ** 2 + e },
  years: { degree: 4, x: (_, i) => 1988 + (i % 37), y: (x, e) => 40 + (x - 1988) ** 1.3 / 3 + e },
  'ADC counts': { degree: 5, x: (random) => random.integer(30000, 34000), y: (x, e) => Math.exp(x / 8000) + e / 50 },
  'tiny x': { degree: 3, x: uniform(1.5e-12, 8e-12), y: (x, e) => 1e14 * x * x + 1e-11 * e },
  'exact data': { degree: 3, x: (_, i) => i % 1000, y: (x) => 3 * x * x - 2 * x },
  'nearly exact data': { degree: 5, x: uniform(0, 20), y: (x, e) => 1 + x + x ** 5 + 1e-6 * e },
  'constant y': { degree: 2, x: uniform(3, 22), y: () => 0.7 },
  'pure noise': { degree: 6, x: uniform(-1, 1), y: (_, e) => e },
  'one far x': { degree: 5, x: (random, i, n) => (i === n - 2 ? 659.5621 : random.uniform()), y: sine },
  'log-spaced x': { degree: 6, x: (random) => random.decades(-2, 3), y: logarithm },
  'lognormal x': { degree: 10, x: (random) => Math.exp(random.normal()), y: logarithm },
  'two clusters': { degree: 6, x: (random, i, n) => random.uniform() + (2 * i < n ? 0 : 200), y: sine },
  'degree 25': { degree: 25, x: (_, i, n) => i / 2 ** Math.ceil(Math.log2(n)), y: sine },
  'as many distinct x as terms': { degree: 12, x: (_, i) => Math.fround(Math.sin((i % 13) ** 2)), y: sine },
  'weights over twelve decades': { degree: 3, x: uniform(0, 10), y: parabola, weight: (r) => r.decades(-6, 6) },
  'a far x of weight 0': {
    degree: 3,
    x: (random, i) => (i % 10 ? random.uniform() : 1e9),
    y: parabola,
    weight: (_, i) => i % 10,
  },
  'through the origin': { degree: 3, x: uniform(53, 76), y: (x, e) => 0.11 * x * x + 3 * e, intercept: false },
  'timestamps through the origin': { degree: 3, x: (_, i) => start + 1000 * i, y: daily, intercept: false },
  'huge y': { degree: 2, x: uniform(1, 9), y: (x, e) => 1e180 * parabola(x, e) },
  'minute y': { degree: 2, x: uniform(1, 9), y: (x, e) => 1e-180 * parabola(x, e) },
  'a large mean in y': { degree: 2, x: uniform(0, 29), y: (x, e) => 9192631770 + 0.02 * x - 1e-3 * x * x + 0.02 * e },
};

export function makeKind(name: string, n: number): Problem {
  const { degree, intercept, weight, ...make } = kinds[name];
  const random = seeded(n);
  const x = sequence(n, (i) => make.x(random, i, n));
  const y = x.map((value) => make.y(value, random.normal()));
  return { x, y, degree, intercept, weights: weight && sequence(n, (i) => weight(random, i)) };
}

/** The exact answer, with fitted values at about 60 of the rows, the outermost included. */
export function exactAnswer({ x, y, degree, weights, intercept }: Problem) {
  const exact = exactFit([x], y, powers(degree, intercept === false ? 1 : 0), weights);
  const sorted = [...new Set(x.filter((_, i) => weights?.[i] !== 0))].sort((a, b) => a - b);
  const stride = Math.ceil(sorted.length / 50);
  const at = sorted.filter((_, i) => i % stride === 0 || i >= sorted.length - 10);
  const constant = intercept === false ? [0] : [];
  const answer: Answer = {
    ...exact,
    coefficients: [...constant, ...exact.coefficients],
    standardErrors: exact.standardErrors && [...constant, ...exact.standardErrors],
    at,
    fitted: at.map((value) => exact.predict(value)),
  };
  return { ...answer, errorAt: exact.errorAt };
}
