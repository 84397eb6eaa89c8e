import { expect, test } from 'vitest';
import { dedent } from '../../web/elements/data/loader.js';
import { formatNumber } from '../../web/elements/drawing/format.js';
import { layoutOf } from '../../web/elements/drawing/frame.js';
import { drawLabels } from '../../web/elements/drawing/labels.js';
import { extent, padded, ticksOf } from '../../web/elements/drawing/scales.js';
import { RowLog } from '../../web/elements/scenes/row-log.js';

const texts = (axis, count = 5, room?: number) => ticksOf({ label: '', ...axis }, count, room).map((tick) => tick.text);

test('numbers are written for reading', () => {
  const values = [0, 0.66733, -14.7137, 123456, 1e-9, -2.5e12, NaN, Infinity];
  expect(values.map((value) => formatNumber(value))).toEqual([
    '0',
    '0.6673',
    '−14.71',
    '123,456',
    '10⁻⁹',
    '−2.5×10¹²',
    '–',
    '∞',
  ]);
});

test('ticks are round, and years take no separator', () => {
  expect(texts({ domain: [0.07, 0.33] }, 3)).toEqual(['0.1', '0.2', '0.3']);
  expect(texts({ domain: [1958, 2024] }, 3)).toEqual(['1960', '1980', '2000', '2020']);
  expect(texts({ domain: [30000, 34000] }, 2)).toEqual(['30,000', '32,000', '34,000']);
  expect(texts({ domain: [0, 2], type: 'integer' })).toEqual(['0', '1', '2']);
  expect(texts({ domain: [1e-4, 1e12], type: 'log' }, 3)).toEqual(['1', '10⁵', '10¹⁰']);
});

test('time ticks name the finest unit that changes', () => {
  const between = (from: string, to: string, count: number) =>
    texts({ type: 'time', domain: [Date.parse(from), Date.parse(to)] }, count);
  expect(between('2023-10-01', '2024-04-01', 2)).toEqual(['Oct', '2024', 'Apr']);
  expect(between('2024-03-01T12:00Z', '2024-03-02T12:00Z', 2)).toEqual(['12:00', '2 Mar', '12:00']);
});

test('ticks thin out until their texts fit', () => {
  expect(texts({ domain: [1e6, 2e6] }, 10, 250)).toEqual(['1,000,000', '1,500,000', '2,000,000']);
});

test('a domain ignores what is not finite, and is never empty', () => {
  expect(extent([NaN, 3, Infinity], [-1])).toEqual([-1, 3]);
  expect([padded([10, 10]), padded([0, 0]), padded(extent([]))]).toEqual([
    [9, 11],
    [-1, 1],
    [0, 1],
  ]);
});

test('labels at one place move apart, and off the ink', () => {
  const axis = { label: '', domain: [0, 1] };
  const labels = ['first', 'other'].map((text) => ({ text, role: 'fit', anchors: [[200, 100]] }));
  const frame = { ...layoutOf(axis, axis, 400, 300), labels, obstacles: [[200, 84]] };
  const [[, x1, y1], [, x2, y2]] = drawLabels(frame, new Map()).map((label) => label.values);
  expect(y1).toBeGreaterThan(100);
  expect(Math.abs(x1 - x2) >= 34 || Math.abs(y1 - y2) >= 16).toBe(true);
});

test('inline data lose their indentation, but not an empty first cell', () => {
  expect(dedent('\n\t\tx\ty\n\t\t\t2\n\n\t\t3\t4\n\t')).toBe('x\ty\n\t2\n\n3\t4');
});

test('a row log keeps its latest rows in bounded memory', () => {
  const log = new RowLog(100);
  for (let i = 0; i < 10_000; i++) log.append(Float64Array.of(i), Float64Array.of(-i));
  expect([...log.last(100).x]).toEqual(Array.from({ length: 100 }, (_, i) => 9900 + i));
  expect(log.last(Infinity).y.buffer.byteLength).toBeLessThanOrEqual(8 * 201);
});
