import fc from 'fast-check';
import { readTable } from 'polyreg/table';
import { expect, test } from 'vitest';
import { readColumn, refusal } from './helpers.js';

test.each([
  [['1,234.5', '1,234', '12,345,678'], [1234.5, 1234, 12345678], ''],
  [['1.234,5', '1.234', '12.345.678'], [1234.5, 1234, 12345678], ''],
  [['1 234,5', '1\u00a0234', '1\u202f000'], [1234.5, 1234, 1000], ''],
  [["1'234.5", '1’000'], [1234.5, 1000], ''],
  [['12,34,567.5', '1,00,000'], [1234567.5, 100000], ''],
  [['1,234', '0,5'], [1.234, 0.5], ''],
  [['1.234', '2.345'], [1.234, 2.345], ''],
  [['−1.5', '–2', '(3.5)', '4-', '+5', '１２'], [-1.5, -2, -3.5, -4, 5, 12], ''],
  [['.5', '-.25', '7.', '1E+3', '1.5D-02', '007'], [0.5, -0.25, 7, 1000, 0.015, 7], ''],
  [['1,234E+05', '2,5e−1'], [123400, 0.25], ''],
  [['12.5%', '7 %', '0'], [12.5, 7, 0], '%'],
  [['$1,234.50', '-$2', '$-3', '($4.00)', '$ (5)', '6'], [1234.5, -2, -3, -4, -5, 6], '$'],
  [['1.234,50 €', '−2 €'], [1234.5, -2], '€'],
  [['1.5 mV', '2mV'], [1.5, 2], 'mV'],
])('%j', async (cells, values, unit) => {
  expect(await readColumn(cells)).toEqual({ values, kind: 'number', unit, unread: [] });
});

test('the usual markers are missing, and are not problems', async () => {
  const markers = ['', 'NA', 'n/a', 'N/A', '***', '#N/A', '-', '–', '—', '--', 'NaN', 'null', '?', '.'];
  const { values, unread } = await readColumn(['1', ...markers]);
  expect([values, unread]).toEqual([[1, ...markers.map(() => NaN)], []]);
});

test.each([
  '0x10',
  '1e999',
  'Infinity',
  '1e',
  '1.2.3',
  '1,23,4',
  '12abc',
  '<0.5',
  '10²',
  '1/2',
  '1 2',
  '--1',
  '5%',
  '3k',
  '=1+1',
])('%s is not a number', async (cell) => {
  expect(await readColumn(['1.5', cell, '2'])).toMatchObject({ values: [1.5, NaN, 2], unread: [cell] });
});

test('a bare number among percentages, and another currency, are reported', async () => {
  expect((await readColumn(['10%', '0.5', '20%'])).unread).toEqual(['0.5']);
  expect((await readColumn(['$10', '€5', '$20'])).unread).toEqual(['€5']);
});

test.each([
  ['x\ty\n1\t1,234\n2\t5,678', 1234, 1.234],
  ['x,y\n1,"1,234"\n2,"5,678"', 1234, 1.234],
  ['x;y\n1;1.234\n2;5.678', 1.234, 1234],
  ['x\ty\n1\t1.234\n2\t987', 1.234, 1234],
])('%j needs the decimal option', async (text, withPoint, withComma) => {
  expect(await refusal(text)).toMatchObject({
    code: 'unreadable-table',
    message: expect.stringMatching(/Line 2 holds "1.234".*decimal option/),
  });
  expect((await readTable(text, { decimal: '.' })).columns.y[0]).toBe(withPoint);
  expect((await readTable(text, { decimal: ',' })).columns.y[0]).toBe(withComma);
});

test('another column settles the mark', async () => {
  expect((await readTable('x;y\n0,5;1,234\n')).columns.y[0]).toBe(1.234);
  expect((await readTable('x;y\n0.5;1,234\n')).columns.y[0]).toBe(1234);
});

test('every decimal string gives the same double as Number', async () => {
  const digits = (most: number) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`), { size: 'max' });
  const spellings = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.bigInt(0n, 2n ** 53n).map((n) => String(Number(n) / 2 ** 43)),
    fc.tuple(digits(8), digits(18)).map(([whole, fraction]) => `${whole}.${fraction}`),
    fc.tuple(digits(21), fc.integer({ min: -30, max: 30 })).map(([whole, exponent]) => `-${whole}e${exponent}`),
    // Exactly halfway between two doubles, and just beside that.
    fc.tuple(fc.bigInt(2n ** 52n, 2n ** 53n), fc.constantFrom('5', '499', '501')).map(([n, end]) => `${n}.${end}`),
  );
  const cells = fc.sample(spellings, { seed: 1, numRuns: 50_000 });
  const { values } = await readColumn(cells);
  expect(cells.filter((cell, i) => !Object.is(values[i], Number(cell)))).toEqual([]);
});
