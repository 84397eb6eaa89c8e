import { fit } from 'polyreg';
import { test } from 'vitest';
import { seeded, sequence } from './support/data.js';
import { expectAnswer } from './support/expect.js';
import { exactAnswer } from './support/hard-kinds.js';

// Each refinement pass is chosen by an estimate, so the noise sweeps across all their thresholds.
test.for([0.1, 1e-3, 1e-5, 1e-8, 1e-12, 0])('an overfitted parabola with noise %d is exact', (noise) => {
  const random = seeded(1);
  for (const [from, to] of [
    [-1, 1],
    [0, 10],
    [1990, 2020],
  ]) {
    for (const degree of [2, 5, 10]) {
      const t = sequence(5001, () => random.uniform());
      const x = t.map((share) => from + (to - from) * share);
      const y = t.map((share) => 1 + 2 * share - 3 * share * share + noise * random.normal());
      expectAnswer(fit(x, y, { degree }), exactAnswer({ x, y, degree }));
    }
  }
});

test.for([40, 290, 5000])('the mean of %d rows keeps its digits when it is far below their scatter', (rows) => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seeded(seed);
    const [x, y] = [sequence(rows, (i) => i), sequence(rows, random.normal)];
    const weights = seed % 2 ? sequence(rows, () => random.uniform(0.1, 3)) : undefined;
    expectAnswer(fit(x, y, { degree: 0, weights }), exactAnswer({ x, y, degree: 0, weights }));
  }
});

// The rounding of x moves a steep curve's residuals further than that of y does.
test('a fast wave with little noise keeps the coefficients that are near 0', () => {
  for (let seed = 0; seed < 400; seed++) {
    const random = seeded(seed);
    const waves = random.integer(7, 10);
    const degree = waves + random.integer(0, 1);
    const x = sequence(random.integer(300, 900), () => random.uniform(-1, 1));
    const noise = random.decades(-7, -5);
    const y = x.map((value) => Math.cos(waves * Math.acos(value)) + noise * random.normal());
    expectAnswer(fit(x, y, { degree }), exactAnswer({ x, y, degree }));
  }
});
