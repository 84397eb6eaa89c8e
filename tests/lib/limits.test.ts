import {
  conditionNumber,
  Descent,
  expand,
  fit,
  Model,
  StreamingFit,
  sampleData,
  selectDegree,
  textbookFit,
} from 'polyreg';
import { expect, test } from 'vitest';
import { watchWasmMemory } from '../support/wasm-memory.mjs';
import { dist, rowsOf, seeded, sequence, speed, wave } from './support/data.js';
import { chebyshevCondition, exactFit, powers } from './support/exact.js';
import { advisedDegree, expectAnswer, expectClose, expectCurve, expectRefusal } from './support/expect.js';
import { exactAnswer } from './support/hard-kinds.js';
import { pushInBlocks } from './support/streams.js';

const memory = watchWasmMemory();
const { x, y } = wave(300);
const random = seeded(0);
const randomRows = (count: number, inputs: number) =>
  sequence(count, () => sequence(inputs, () => random.uniform(-1, 1)));

/** The refusal comes before any allocation, and the module works afterwards. */
function expectOverLimit(call: () => unknown, ...clues: (string | RegExp)[]) {
  fit(x, y, { degree: 1 });
  const before = memory.bytes();
  expectRefusal(call, 'limit-exceeded', ...clues);
  expect(memory.bytes()).toBe(before);
  expectClose(fit(speed, dist, { degree: 2 }).predict(21), 65.7312, 1e-6);
}

test.for([51, 1e9])('degree %d is refused everywhere', (degree) => {
  const calls = [
    () => fit(x, y, { degree }),
    () => fit(x, y, { terms: [[0], [degree]] }),
    () => selectDegree(x, y, { maxDegree: degree }),
    () => new StreamingFit({ degree }),
    () => new Descent(x, y, { degree }),
    () => expand(x, { degree }),
    () => conditionNumber(x, { degree }),
    () => textbookFit(x, y, { degree }),
    () => Model.fromCoefficients(Array(52).fill(1)),
  ];
  for (const call of calls) expectOverLimit(call, '50');
});

test('more than 4,000 terms are refused, with the remedy', () => {
  const clues = [/4,?000/, 'interactions: false'];
  const rows = randomRows(5, 20);
  const few = y.slice(0, 5);
  expectOverLimit(() => fit(rows, few, { degree: 5 }), /53,?130/, ...clues);
  expectOverLimit(() => new Descent(rows, few, { degree: 5 }), ...clues);
  expectOverLimit(() => new StreamingFit({ degree: 5 }).push(rows, few), ...clues);
  expectOverLimit(() => fit(randomRows(5, 500), few, { degree: 50 }), ...clues);
  expectOverLimit(() => fit(randomRows(5, 80), few, { degree: 50, interactions: false }), /4,?001/);
});

test('more than 200 million cells are refused', () => {
  expectOverLimit(() => expand(new Float64Array(4_000_001), { degree: 49 }), /200/);
  expectOverLimit(() => expand(randomRows(3765, 20), { degree: 5 }), /200/);
  expectOverLimit(() => expand(randomRows(1, 200), { degree: 50 }));
});

test('results too long for memory are refused', () => {
  expectOverLimit(() => sampleData('wave', { n: 1e12 }));
  expectOverLimit(() => fit(x, y, { degree: 1 }).curve({ points: 1e12 }));
});

test('the lesser limits hold just over, and not at, their value', () => {
  const many = wave(10_001);
  expectOverLimit(() => fit(randomRows(2, 10_001), [1, 2], { degree: 0 }), '10000');
  expectOverLimit(() => selectDegree(many.x, many.y, { folds: 10_001, maxDegree: 1 }), '10000');
  expectOverLimit(() => textbookFit(randomRows(300, 300), y, { degree: 1 }), '300');
  expectOverLimit(() => expand(randomRows(1, 20), { degree: 7 }), /250,?000/);
  expect(fit(randomRows(2, 10_000), [1, 2], { degree: 0 }).coefficients).toEqual([1.5]);
  expect(selectDegree(many.x, many.y, { folds: 10_000, maxDegree: 1 }).degree).toBe(1);
  expect(textbookFit(randomRows(300, 299), y, { degree: 1, solver: 'qr' }).rmse).toBeLessThan(1e-10);
});

test('degree 50 is exact', () => {
  const problem = { x, y, degree: 50 };
  const answer = exactAnswer(problem);
  expectAnswer(fit(x, y, { degree: 50 }), answer);
  expect(selectDegree(x, y, { maxDegree: 50, criterion: 'aic' }).scores).toHaveLength(51);
  expectClose(new Descent(x, y, { degree: 50 }).optimalLoss, fit(x, y, { degree: 50 }).rmse ** 2 / 2);
});

test('20 inputs at degree 5 expand to 53,130 terms', () => {
  const { values, columnCount, termNames } = expand([sequence(20, (j) => j + 1), sequence(20, () => 1)], { degree: 5 });
  expect([columnCount, values[53_129], values.at(-1), termNames.at(-2)]).toEqual([53_130, 20 ** 5, 1, 'x19*x20^4']);
});

test('exactly 200 million cells expand', () => {
  const { values } = expand(new Float64Array(4_000_000).fill(2), { degree: 49 });
  expect([values.length, values.at(-1)]).toEqual([2e8, 2 ** 49]);
});

test('exactly 4,000 terms fit', () => {
  // 129 inputs with 31 powers each, on a design that moves one input at a time along Chebyshev nodes.
  const nodes = sequence(32, (k) => Math.cos((Math.PI * k) / 31));
  const rows = sequence(129, (input) =>
    nodes.map((node) => sequence(129, (j) => (j === input ? node : nodes[15]))),
  ).flat();
  const heights = rows.map((row) => 1 + row[0] ** 3 - 2 * row[128]);
  const model = fit(rows, heights, { degree: 31, interactions: false });
  expect(model.terms).toHaveLength(4000);
  expectCurve(model.predict(rows), heights);
});

/** The wave with one x so far away that the design at degree 5 has this condition number. */
function withCondition(condition: number) {
  const at = (far: number) => x.with(0, far);
  const problem = { x: at(1e3 * (condition / chebyshevCondition(at(1e3), 5)) ** 0.25), y, degree: 5 };
  expectClose(chebyshevCondition(problem.x, 5), condition, 0.02);
  return problem;
}

test('fit is exact just under a condition number of 1e20, and a stream just under 1e12', () => {
  const [hard, milder] = [withCondition(9e19), withCondition(9e11)];
  expectAnswer(fit(hard.x, y, { degree: 5 }), exactAnswer(hard));
  expectAnswer(pushInBlocks(new StreamingFit({ degree: 5 }), 50, milder.x, y).model(), exactAnswer(milder), 1e-8);
});

test('far beyond those, the refusal gives a degree that works', () => {
  // Three rows outweigh the rest by sixty decades, so they alone must settle the curve.
  const weights = x.map((_, i) => (i < 3 ? 1 : 1e-60));
  const calls = [
    (degree) => fit(x, y, { degree, weights }),
    (degree) => StreamingFit.fromJSON(pushInBlocks(new StreamingFit({ degree }), 50, x, y, weights).toJSON()).model(),
  ];
  for (const call of calls) {
    const degree = advisedDegree(expectRefusal(() => call(8), 'ill-conditioned'));
    const exact = exactFit([x], y, powers(degree), weights);
    expect(degree).toBe(2);
    expectCurve(
      call(degree).predict(x),
      x.map((value) => exact.predict(value)),
      1e-8,
    );
  }
});

test.for([
  [1e300, 1],
  [1e-300, 1],
  [1.7e308, 1],
  [1e-315, 1],
  [1, 1e308],
  [1, 1e-305],
])('the curve is right with x of size %d and y of size %d', ([width, height]) => {
  const t = sequence(41, (i) => (i - 20) / 20);
  const xs = t.map((value) => value * width);
  const heights = xs.map((value, i) => Math.sin(value / width) + y[i] / 3);
  const model = fit(
    xs,
    heights.map((value) => value * height),
    { degree: 3 },
  );
  const plain = fit(rowsOf(xs.map((value) => value / width)), heights, { degree: 3 });
  expectCurve(
    model.predict(xs).map((value) => value / height),
    plain.predict(xs.map((value) => value / width)),
  );
  expectClose(model.rSquared, plain.rSquared, 1e-9);
  expect([...model.coefficients, ...model.standardErrors].some(Number.isNaN)).toBe(false);
});
