import { expect } from 'vitest';
import { type Random, seeded, sequence } from './data.js';
import type { Problem } from './hard-kinds.js';

/** Spreads of x whose `severity`, from 0 to 1, moves the condition number smoothly from 1 to beyond 1e20. */
export const spreads: ((random: Random, severity: number, i: number) => number)[] = [
  (random) => random.uniform(-1, 1),
  (_, __, i) => i,
  (random, severity) => Math.exp(3 * severity * random.normal()),
  (random, severity) => random.uniform() ** (1 + 10 * severity),
  (random, severity, i) => random.uniform() + (i % 2) * 10 ** (4 * severity),
  (random, severity, i) => (i === 1 ? 10 ** (3 * severity) : random.uniform()),
];

export function randomProblem(seed: number): Problem {
  const random = seeded(seed);
  const degree = Math.floor(random.uniform() < 0.04 ? random.uniform(13, 31) : random.uniform(0, 13));
  const n = Math.max(2, degree + Math.floor(random.decades(0, random.uniform() < 0.25 ? 3.8 : 2.5)));
  const [spread, severity] = [random.pick(spreads), random.uniform() ** 2];
  const t = sequence(n, (i) => spread(random, severity, i));
  const [offset, unit] = [random.pick([0, 0, 3, 2000, -1e6]), random.pick([1, 1, 1e-6, 1e5])];
  const [mean, noise, size] = [random.pick([0, 0, 10, 1e8]), random.decades(-9, 1), random.pick([1, 1, 1e-20, 1e20])];
  const shape = random.pick([Math.sin, Math.atan, (v: number) => v * v, () => 0]);
  const decades = random.pick([0, 0, 0, 1, 6]);
  return {
    x: t.map((v) => unit * (offset + v)),
    y: t.map((v) => size * (mean + shape(v) + noise * random.normal())),
    degree,
    weights: decades ? t.map(() => random.decades(-decades, decades)) : undefined,
    intercept: degree > 0 && random.uniform() < 0.12 && !t.includes(-offset) ? false : undefined,
  };
}

/** Runs every seed, so that one report shows all that fail. */
export function expectEverySeed(count: number, check: (seed: number) => void, first = 0) {
  const faults = sequence(count, (k) => first + k).flatMap((seed) => {
    try {
      check(seed);
      return [];
    } catch (error) {
      return [`seed ${seed}: ${error.message}`];
    }
  });
  expect(faults, faults.join('\n')).toEqual([]);
}
