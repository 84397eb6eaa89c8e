import { fit, Model } from 'polyreg';
import { describe, expect, test } from 'vitest';
import { dist, evenly, fixture, rowsOf, seeded, sequence, speed, tables } from './support/data.js';
import { expectClose, expectInvalid, expectMembers } from './support/expect.js';
import { makeKind } from './support/hard-kinds.js';

const { cubic, calibration } = fixture('r/curves.json');
const bent = () => fit(tables.bent.x, tables.bent.y, { degree: 3 });
const cars = () => fit(speed, dist, { degree: 2 });
const through = (curve: (x: number) => number, degree: number, x = evenly(-2, 3, 41)) =>
  fit(x, x.map(curve), { degree });
const xs = (points) => points.map((point) => point.x);
const start = 1.7e12;
const hours = evenly(start, start + 3.6e7, 41);
const hour = (x: number) => (x - start) / 3.6e6;

describe('curve', () => {
  test('spans the domain with 200 points and a 95% confidence band', () => {
    const { x, ...band } = cars().curve();
    expectClose(x, evenly(4, 25, 200), 1e-15);
    expect([x[0], x[199]]).toEqual([4, 25]);
    expect(band).toEqual(cars().interval(x, { kind: 'confidence', level: 0.95 }));
  });

  test('takes a range, a count and a band', () => {
    const options = { kind: 'prediction', level: 0.5 } as const;
    expect(cars().curve({ from: new Date(0), to: '30', points: 3, ...options })).toEqual({
      x: Float64Array.of(0, 15, 30),
      ...cars().interval([0, 15, 30], options),
    });
  });

  test('refuses bad options', () => {
    for (const level of [0, 1, 95, -0.5, '0.9']) {
      expectInvalid(() => cars().curve({ level }), 'level');
      expectInvalid(() => cars().coefficientIntervals(level), 'level');
    }
    for (const points of [0, 2.5]) expectInvalid(() => cars().curve({ points }), 'points');
    expectInvalid(() => cars().curve({ kind: 'tolerance' }), 'kind');
    expectInvalid(() => cars().curve({ to: Infinity }), 'to');
  });
});

describe('calculus', () => {
  test('agrees with R', () => {
    expectClose(bent().slope(2), cubic.slopeAtTwo);
    expectClose(
      [bent().integral(-1, 4.5), bent().integral(4.5, -1), bent().integral(2, 2)],
      [cubic.area, -cubic.area, 0],
    );
    const turns = bent().extrema();
    expectClose(xs(turns), cubic.turns);
    expectClose(
      turns.map((turn) => turn.y),
      cubic.heights,
    );
    expect(turns).toMatchObject([
      { kind: 'maximum', inDomain: true },
      { kind: 'minimum', inDomain: true },
    ]);
  });

  test('keeps its digits on timestamps', () => {
    const model = through((x) => hour(x) ** 3 - 12 * hour(x) ** 2 + 36 * hour(x), 3, hours);
    expectClose(model.slope(start + 3.6e6), 15 / 3.6e6, 1e-12);
    expectClose(model.integral(new Date(start), new Date(start + 7.2e6)), 44 * 3.6e6, 1e-12);
    expectClose(model.integral(start + 7.2e6, start + 7.2e6 + 1), 32, 1e-10);
    expectClose(xs(model.extrema()), [start + 7.2e6, start + 2.16e7], 0, 1e-3);
  });

  test('reports an extremum outside the domain as such', () => {
    const [, b, c] = cars().coefficients;
    const [vertex, ...others] = cars().extrema();
    expectClose(vertex.x, -b / (2 * c), 1e-12);
    expect([vertex.kind, vertex.inDomain, others]).toEqual(['minimum', false, []]);
  });

  test('tells a saddle from a flat minimum', () => {
    expect(Model.fromCoefficients([1, 0, 0, 1]).extrema()).toMatchObject([{ y: 1, kind: 'saddle' }]);
    expect(Model.fromCoefficients([1, 0, 0, 0, 1]).extrema()).toMatchObject([{ y: 1, kind: 'minimum' }]);
    expect(through((x) => (x - 1) ** 3, 3).extrema()).toMatchObject([{ kind: 'saddle' }]);
  });

  test('finds no extremum in a line or a constant, whatever degree was fitted', () => {
    for (const degree of [1, 2, 5]) {
      expect(through((x) => 0.3 * x + 0.1, degree).extrema()).toEqual([]);
      expect(through(() => 0.7, degree).extrema()).toEqual([]);
    }
  });

  test('respects a fixed intercept and explicit terms', () => {
    const x = evenly(1, 3, 9);
    const y = x.map((v) => 5 - 3 * v + v ** 3);
    for (const options of [{ degree: 3, intercept: 5 }, { terms: [[0], [1], [3]] }]) {
      const model = fit(x, y, options);
      expectClose(
        [model.slope(2), model.integral(0, 2), ...xs(model.extrema()), ...xs(model.solve(7))],
        [9, 8, -1, 1, 2],
        1e-11,
      );
    }
  });
});

describe('a surface', () => {
  const { a, b } = tables.surface;
  const surface = (height: (u: number, v: number) => number, options = {}) =>
    fit(
      { a, b },
      a.map((value, i) => height(value - 1, b[i] - 6)),
      { degree: 2, ...options },
    );

  test.for([
    ['minimum', (u, v) => 3 + u * u + u * v + v * v],
    ['maximum', (u, v) => 3 - u * u - 2 * v * v],
    ['saddle', (u, v) => 3 + u * u + 3 * u * v + v * v],
  ])('has a %s', ([kind, height]) => {
    const [point, ...others] = surface(height).extrema();
    expectMembers(point, { x: [1, 6], y: 3 }, 1e-11);
    expect([point.kind, point.inDomain, others]).toEqual([kind, true, []]);
  });

  test('has no single stationary point as a plane or a trough', () => {
    expect(surface((u, v) => u + v, { degree: 1 }).extrema()).toEqual([]);
    expect(surface((u, v) => u + v).extrema()).toEqual([]);
    expect(surface((u, v) => (u - v) ** 2 + u).extrema()).toEqual([]);
  });

  test('has a gradient', () => {
    const model = surface((u, v) => u ** 3 + u * v * v, { degree: 3 });
    expectClose(model.slope({ b: 8, a: 2 }), [7, 4], 1e-11);
    expectClose(
      Array.from(model.slope(rowsOf([2, 0], [8, 5])), (row) => (typeof row === 'number' ? row : [...row])),
      [7, 4, 4, 2],
      1e-11,
    );
  });

  test('refuses what needs one input or a quadratic', () => {
    const model = surface((u, v) => u ** 3 + v, { degree: 3 });
    for (const call of [() => model.curve(), () => model.solve(1), () => model.integral(0, 1)])
      expectInvalid(call, /one input/);
    expectInvalid(() => model.extrema(), /quadratic|degree 2/);
  });
});

describe('solve', () => {
  test("finds each of polyroot's roots, in order and in range", () => {
    expectClose(xs(bent().solve(cubic.level)), cubic.roots);
    expectClose(xs(bent().solve(cubic.level, { from: 1, to: 3 })), [cubic.roots[1]]);
  });

  test('inverts the prediction band as uniroot does', () => {
    const { y, ...root } = calibration;
    expectMembers(cars().solve(y, { level: 0.9 })[0], root);
  });

  test('has an open end where the band never leaves the level', () => {
    const [root] = fit([1, 2, 3, 4, 5], [1, 3, 1, 3, 2], { degree: 1 }).solve(2);
    expectMembers(root, { x: 3, lower: -Infinity, upper: Infinity });
  });

  test('returns nothing where there is no root', () => {
    expect([cars().solve(1000), through((x) => x * x, 2).solve(-1e-6), through(() => 2, 2).solve(3)]).toEqual([
      [],
      [],
      [],
    ]);
    expect(cars().solve(1000, { to: 200 })).toHaveLength(1);
  });

  test('finds a double or triple root once, and tells two close roots apart', () => {
    expectClose(xs(through((x) => 2 + (x - 0.7) ** 2, 2).solve(2)), [0.7], 1e-7);
    expectClose(xs(through((x) => (x - 0.7) ** 3, 3).solve(0)), [0.7], 1e-4);
    expectClose(xs(through((x) => (x - 0.7) ** 2, 2).solve(1e-10)), [0.69999, 0.70001], 1e-9);
    expectClose(xs(through((x) => (hour(x) - 3) ** 2, 2, hours).solve(0)), [start + 1.08e7], 0, 1);
  });

  test('finds roots at the ends of the range', () => {
    expectClose(xs(through((x) => (x + 2) * (x - 3) * 0.1, 2).solve(0)), [-2, 3], 1e-14);
    for (const x of [4, 25]) expectClose(xs(cars().solve(cars().predict(x))), [x], 1e-14);
  });

  test('says so when a flat curve equals y everywhere', () => {
    for (const degree of [0, 2]) expectInvalid(() => through(() => 2, degree).solve(2), /flat|constant|every/);
  });

  test('finds all 40 roots of a Chebyshev polynomial', () => {
    const nodes = sequence(101, (i) => Math.cos((Math.PI * i) / 100));
    const roots = sequence(40, (k) => -Math.cos((Math.PI * (k + 0.5)) / 40));
    expectClose(xs(through((x) => Math.cos(40 * Math.acos(x)), 40, nodes).solve(0)), roots, 0, 1e-12);
  });

  test.for([
    'sorted timestamps',
    'one far x',
    'two clusters',
    'log-spaced x',
    'degree 25',
    'tiny x',
    'huge y',
    'minute y',
  ])('undoes predict, and its interval ends on the band: %s', (name) => {
    const { x, y, degree } = makeKind(name, 200);
    const model = fit(x, y, { degree });
    for (const target of sequence(10, (i) => seeded(i).pick(x))) {
      const level = model.predict(target);
      const root = model.solve(level).find((found) => Math.abs(found.x - target) <= 1e-9 * Math.abs(target) + 1e-20);
      expect(root, `the root at ${target}`).toBeDefined();
      expect(root.lower < root.x && root.x < root.upper).toBe(true);
      for (const end of [root.lower, root.upper].filter(Number.isFinite)) {
        const band = model.interval(end, { kind: 'prediction' });
        expectClose(Math.abs(band.y - level), band.upper - band.y, 1e-4, 0, `the end at ${end}`);
      }
    }
  });
});

describe('Model.fromCoefficients', () => {
  const model = () => Model.fromCoefficients([6, -5, 1]);

  test('is a curve without statistics', () => {
    expect(model()).toMatchObject({ coefficients: [6, -5, 1], degree: 2, inputs: ['x'] });
    expectClose([model().predict(10), model().slope(10), model().integral(0, 6)], [56, 15, 18], 1e-15);
    expectMembers(model(), { rSquared: null, rmse: null, aic: null, standardErrors: [null, null, null] });
    expectMembers(model().score([0, 1], [7, 1]), { n: 2, rmse: 1, rSquared: 8 / 9 });
    expectMembers(model().curve({ from: 0, to: 1, points: 2 }), { y: [6, 2], lower: [null, null] });
    expectClose(xs(model().solve(0, { from: -10, to: 10 })), [2, 3], 1e-14);
    expect(model().equation()).toMatch(/6.*5.*x/);
  });

  test('is solved over all numbers by default', () => {
    const roots = Model.fromCoefficients([-2e6, 1e6 - 2, 1]).solve(0); // (x + 1e6)(x − 2)
    expect(roots.map(({ x }) => x)).toEqual([-1e6, 2]);
  });

  test('needs a range to draw, and finite coefficients', () => {
    expectInvalid(() => model().curve(), 'from');
    for (const bad of [[], [1, Number.NaN], [Infinity], [1, null], 3, undefined])
      expectInvalid(() => Model.fromCoefficients(bad), 'coefficients');
  });

  test('keeps coefficients of very different sizes', () => {
    const coefficients = [1e-30, 3, 1e25, 0, 7e-40];
    expect(Model.fromCoefficients(coefficients).coefficients).toEqual(coefficients);
    expectClose(Model.fromCoefficients(coefficients).predict([0, 1e-28]), [1e-30, 3.011e-28], 1e-14);
  });
});

test("summary shows each term's estimate, error, t and p, and the fit's statistics", () => {
  const model = fit({ speed }, dist, { degree: 2 });
  const lines = model.summary().split('\n');
  const numbersIn = (text: string) => text.match(/-?\d+\.?\d*(e[-+]?\d+)?/g)?.map(Number) ?? [];
  const row = lines.find((line) => line.trim().startsWith('speed^2')) ?? '';
  expectClose(numbersIn(row).slice(1), [0.0999593, 0.0659682, 1.515265, 0.136402], 5e-3);
  for (const figure of [0.66733, 0.65317, 15.176, 47]) {
    expect(numbersIn(model.summary()).some((value) => Math.abs(value / figure - 1) < 1e-3)).toBe(true);
  }
});
