import { expect, test } from 'vitest';
import { checkStated } from './stated-value.mjs';
import { withChecks } from './with-checks.js';

test.each([
  [2.4701, '2.470…'],
  [-0.0999, '-0.09…'],
  [1.234e-7, '1.2…e-7'],
  [Number.NaN, 'NaN'],
  ['y = 2 + x', "'y = 2…'"],
  [Float64Array.of(1, 2.55, 3), '[1, 2.5…, …]'],
  [{ x: 1, kind: 'minimum', y: 2 }, "{ x: 1, kind: 'minimum', … }"],
])('%o is %s', (actual, text) => {
  expect(() => checkStated(actual, text)).not.toThrow();
});

test.each([
  [2.4699, '2.470…'],
  [2.4701, '2.47'],
  [0.0999, '-0.09…'],
  ['2.47', '2.4…'],
  [[1, 2, 3], '[1, 2]'],
  [[1, 2], '[1, 2, …]'],
  [{ x: 1, y: 2 }, '{ x: 1 }'],
  [undefined, '[]'],
])('%o is not %s', (actual, text) => {
  expect(() => checkStated(actual, text)).toThrow('The text says');
});

test('checks an expression over several lines, and refuses a value that it cannot check', () => {
  expect(withChecks("'…'; [1,\n 2]; // → [1, 2]\n")).toContain('checkStated([1,\n 2], "[1, 2]");');
  expect(() => withChecks('const a = 1; // → 1\n')).toThrow('follows no expression');
});
