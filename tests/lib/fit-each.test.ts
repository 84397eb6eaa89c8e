import { fit, fitEach, type Model, PolyregError } from 'polyreg';
import { readTable } from 'polyreg/table';
import { expect, test } from 'vitest';
import { watchWasmMemory } from '../support/wasm-memory.mjs';
import { seeded, sequence } from './support/data.js';
import { expectAnswer, expectInvalid, expectRefusal, outcome } from './support/expect.js';
import { exactAnswer } from './support/hard-kinds.js';

const memory = watchWasmMemory();
const line = { x: 'time', y: 'level', by: 'sensor', degree: 1 } as const;

function readings(count: number, sensorOf: (row: number) => unknown) {
  const random = seeded(count);
  return sequence(count, (row) => {
    const time = random.uniform(1, 10);
    return {
      sensor: sensorOf(row),
      time,
      heat: random.normal(),
      block: 'ABCD'[Math.floor(random.uniform(0, row % 7 === 0 ? 4 : 3))],
      weight: random.uniform(0.5, 2),
      level: row % 41 === 5 ? null : 3 + Math.sin(time / 2) + 0.1 * random.normal(),
    };
  });
}

const stored = (result: Model | PolyregError) => (result instanceof PolyregError ? result.code : result.toJSON());

function expectSameAsFit(rows, options, source = rows) {
  const models = fitEach(source, { x: 'time', y: 'level', by: 'sensor', ...options });
  const keys = [...new Set(rows.map((row) => row.sensor))];
  expect([...models.keys()]).toEqual(keys.filter((key) => !models.failures.has(key)));
  for (const key of keys) {
    const own = rows.filter((row) => row.sensor === key);
    const expected = outcome(() => fit(own, { x: 'time', y: 'level', ...options }));
    expect(stored(models.get(key) ?? models.failures.get(key))).toEqual(stored(expected));
  }
  return models;
}

test.for([
  { degree: 2 },
  { degree: 'auto' },
  { degree: 2, weights: 'weight' },
  { degree: 1, sigma: 0.1 },
  { degree: 3, ridge: 'auto' },
  { degree: 2, robust: 'huber' },
  { degree: 2, intercept: false },
  { terms: ['1', 'time^3'] },
  { degree: 1, xTransform: 'log', yTransform: 'sqrt' },
  { degree: 1, cycles: [{ period: 12 }] },
  { degree: 2, x: ['time', 'heat'] },
  { degree: 1, x: ['time', 'block'], categories: ['block'] },
])('each model is that of fit, with %j', (options) => {
  const rows = readings(200, (row) => `s${(row * row) % 11}`);
  expect(expectSameAsFit(rows, options).size).toBe(6);
});

test.for(
  Object.entries({
    'in runs': (row) => Math.floor(row / 7),
    'in turn': (row) => row % 300,
    'of very unequal sizes': (row) => (row % 10 === 0 ? row % 70 : 'large'),
    'with some too small': (row) => (row % 500 === 0 ? `lone ${row}` : row % 200),
  }),
)('groups %s are those of fit, from records and from columns', ([name, sensorOf]) => {
  const rows = readings(name.includes('unequal') ? 20_000 : 2100, sensorOf);
  const columns = Object.fromEntries(['sensor', 'time', 'level'].map((name) => [name, rows.map((row) => row[name])]));
  expectSameAsFit(rows, { degree: 2 });
  expectSameAsFit(rows, { degree: 2 }, { ...columns, time: Float64Array.from(columns.time) });
});

test.for([{ degree: 12 }, { degree: 3, weights: 'weight' }, { degree: 4, x: ['time', 'heat'] }])(
  'groups of 5 to 2,500 rows in one batch are those of fit, with %j',
  (options) => {
    expectSameAsFit(
      readings(5000, (row) => Math.floor(Math.log2(1 + row / 5))),
      options,
    );
  },
);

test('groups of timestamps are exact, and know that x is a date', () => {
  const rows = readings(90, (row) => row % 3).map((row) => ({
    ...row,
    level: row.level ?? 0,
    time: new Date(1.7e12 + Math.round(1e6 * row.time)),
  }));
  const models = fitEach(rows, { ...line, degree: 3, by: (row) => `unit ${row.sensor}` });
  const own = rows.filter((row) => row.sensor === 1);
  const [x, y] = [own.map((row) => row.time.getTime()), own.map((row) => row.level)];
  expectAnswer(models.get('unit 1'), exactAnswer({ x, y, degree: 3 }));
  expect(models.get('unit 1').kinds.inputs).toEqual(['date']);
});

test('a table from readTable is grouped by a column of text', async () => {
  const table = await readTable('sensor,time,level\nb,0,1\na,0,5\nb,1,3\na,2,4\n');
  const found = [...fitEach(table, line)].map(([key, model]) => [key, model.coefficients]);
  expect(found).toEqual([
    ['b', [1, 2]],
    ['a', [5, -0.5]],
  ]);
});

test('equal dates share a group, and a missing key has its own', () => {
  const keys = () => [new Date(0), 0, '0', null, undefined, Number.NaN, false];
  const rows = [...keys(), ...keys()].map((sensor, row) => ({ sensor, time: row, level: 2 * row }));
  const models = fitEach(rows, line);
  expect([...models.keys()]).toEqual(keys());
  expect([...models.values()].map((model) => model.n)).toEqual(keys().map(() => 2));
});

test.for([
  [[1, 2, 3, 1]],
  [['a', 'b', 'c', 'b']],
  [[1, '2', 2, 1]],
  [[Number.NaN, 1, 2, Number.NaN]],
  [[-1, 0, 1, -0]],
])('a key that comes again after rising ones joins its group: %j', ([keys]) => {
  const rows = keys.flatMap((sensor, run) => [0, 1].map((row) => ({ sensor, time: 2 * run + row, level: row })));
  const models = fitEach(rows, line);
  expect([...models.keys()]).toEqual(keys.slice(0, 3));
  expect(models.get(keys[3]).n).toBe(4);
});

test("a bad row fails only its group, and is named by its place in the caller's table", () => {
  const rows = readings(30, (row) => row % 3);
  rows[22].time = Number.POSITIVE_INFINITY;
  const models = fitEach(rows, { ...line, missing: 'error' });
  expect([...models.keys()]).toEqual([0]);
  expect(models.failures.get(1).message).toMatch('Column "time" at row 22 is infinite');
  expect(models.failures.get(2).message).toMatch('Column "level" at row 5 is missing');
});

test('a list of fields as y gives a model for each', () => {
  const columns = { t: [0, 1, 2, 3], a: [1, 3, 5, 8], b: [0, null, null, null], c: [4, 3, 1, 1] };
  const weights = [1, 2, 3, 4];
  const models = fitEach(columns, { x: 't', y: ['c', 'b', 'a'], degree: 1, weights: weights.values() });
  expect([...models.keys(), ...models.failures.keys()]).toEqual(['c', 'a', 'b']);
  expect(models.get('a').toJSON()).toEqual(fit(columns, { x: 't', y: 'a', degree: 1, weights }).toJSON());
});

test('no rows give no models', () => {
  expect(fitEach([], line).size).toBe(0);
});

test('what is wrong for every group is thrown', () => {
  const rows = readings(30, (row) => row % 3);
  const call = (options, source?) => () => fitEach(source ?? rows, { ...line, ...options });
  expectInvalid(call({ by: undefined }), 'either by');
  expectInvalid(call({ y: ['level', 'heat'] }), 'not both');
  expectInvalid(call({ by: 'senser' }), "Did you mean 'sensor'");
  expectInvalid(call({ by: ['sensor', 'block'] }), 'by must be a field name');
  expectInvalid(call({ by: (row) => [row.sensor] }), 'row 0', 'join them');
  expectInvalid(call({ y: 'block' }), 'row 0');
  expectInvalid(call({ order: 2 }), "Did you mean 'degree'");
  expectInvalid(call({ ridge: 1, robust: 'huber' }), 'cannot be combined');
  expectInvalid(call({ degree: 'auto', ridge: 'auto' }), 'cannot be combined');
  expectInvalid(call({ by: undefined, y: ['level'], degree: -1 }), 'degree');
  expectInvalid(call({}, { time: [1, 2], level: [1, 2], sensor: [1] }), 'same length');
  expectRefusal(call({ degree: 51 }), 'limit-exceeded', '51');
});

test("the core's memory does not grow with the groups", () => {
  const bytesAfter = (count: number) => {
    const rows = readings(count, (row) => row >> 3);
    expect(fitEach(rows, line).size).toBe(count / 8);
    return memory.bytes();
  };
  const few = bytesAfter(4000);
  expect(bytesAfter(160_000)).toBe(few);
});
