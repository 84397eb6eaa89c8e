import { readTable } from 'polyreg/table';
import { describe, expect, test } from 'vitest';
import { columnsOf, lines, refusal } from './helpers.js';

const numbers = [
  [1, 2, 3],
  [2.5, -4.25, 8],
];
const body = '1,2.5\n2,-4.25\n3,8\n';
const local = '1;2,5\n2;-4,25\n3;8\n';

describe('the same columns come from', () => {
  test.each([
    ['commas', `x,y\n${body}`],
    ['semicolons and decimal commas', `x;y\n${local}`],
    ['tabs and decimal commas', `x;y\n${local}`.replaceAll(';', '\t')],
    ['bars', `x,y\n${body}`.replaceAll(',', '|')],
    ['aligned spaces', '  x      y\n  1   2.50\n  2  -4.25\n  3   8.00\n'],
    ['single spaces and decimal commas', `x;y\n${local}`.replaceAll(';', ' ')],
    ['tabs used for alignment', 'x\t\ty\n1\t2.5\n2\t\t-4.25\n3\t\t\t8\n'],
    ['quoted decimal commas', 'x,y\n1,"2,5"\n2,"-4,25"\n3,8\n'],
    ['quotes after spaces', '"x", "y"\n"1", "2.5"\n"2", "-4.25" \n"3", "8"'],
    ['a byte-order mark', `\ufeffx,y\n${body}`],
    ['a sep= line', `sep=;\nx;y\n${local}`],
    ['an unusual declared separator', `sep=~\nx,y\n${body}`.replaceAll(',', '~')],
    ['a title', `Bench test 4\n\nx;y\n${local}`],
    ['a title with a comma over semicolons', `Run 4, bench B\nx;y\n${local}`],
    ['a title with a comma over commas', `Run 4, bench B\nx,y\n${body}`],
    ['a title with two commas', `Run, bench, day\nx,y\n${body}`],
    ['a title padded by a spreadsheet', `Bench test;\n;\nx;y\n${local}`],
    ['a title with an odd quote', `"Big bench, 5 ft\nx,y\n${body}`],
    ['a title of two words over spaces', 'Bench test\nx y\n1 2.5\n2 -4.25\n3 8\n'],
    ['comments', `# made by, "someone\n#\nx,y\n1,2.5\n# 9,9\n2,-4.25\n// checked\n3,8\n`],
    ['settings above the names', `Device,DMM\nRate,100\nDate,2024-03-15\n\nx,y\n${body}`],
    ['settings with no gap', `Rate,100\nGain,2\nx,y\n${body}`],
    ['names in a comment', '# A run\n# x y\n1 2.5\n2 -4.25\n3 8\n'],
    ['names after a bare hash', `#x,y\n${body}`],
    ['a row of group names', `Inputs,\nx,y\n${body}`],
    ['a row of units', `x;y\ncounts;°C\n${local}`],
    ['dashes for units', `x,y\n-,-\n${body}`],
    ['a title, a gap and units', `Probe 7;\n\nx;y\n[s];[mV]\n${local}`],
    ['blank rows', 'x,y\n\n1,2.5\n,\n  \n2,-4.25\n"",""\n3,8\n,\n\n'],
    ['Windows line ends', `x,y\n${body}`.replaceAll('\n', '\r\n')],
    ['old Mac line ends', `x,y\n${body}`.replaceAll('\n', '\r')],
    ['mixed line ends', 'x,y\r\n1,2.5\n2,-4.25\r3,8'],
    ['a delimiter after each row', 'x,y\n1,2.5,\n2,-4.25,\n3,8,\n'],
    ['a delimiter after the names', `x,y,\n${body}`],
    ['rows padded to the width of a sheet', `x,y\n${body}`.replaceAll('\n', `${','.repeat(16_382)}\n`)],
    ['an empty first column', ',,\n,x,y\n,1,2.5\n,2,-4.25\n,3,8\n'],
    ['Markdown', '```\n| x | y |\n|---|--:|\n| 1 | 2.5 |\n| 2 | -4.25 |\n| 3 | 8 |\n```\n'],
    ['a rule under the names', 'x   y\n--- -----\n1   2.5\n2   -4.25\n3   8\n'],
  ])('%s', async (_, text) => {
    const table = await readTable(text);
    expect({ names: table.names, columns: columnsOf(table), problems: table.problems }).toEqual({
      names: ['x', 'y'],
      columns: numbers,
      problems: [],
    });
  });

  test.each([
    ['commas', body],
    ['semicolons', local],
    ['a title', `Bench test\n${body}`],
    ['a comment', `# measured on the bench\n${body}`],
    ['spaces under a title', 'The bench test\n1 2.5\n2 -4.25\n3 8'],
  ])('no header, with %s', async (_, text) => {
    const table = await readTable(text);
    expect([table.names, columnsOf(table), table.format.header]).toEqual([['column1', 'column2'], numbers, false]);
  });
});

test.each([
  ['repeated', 'x,x,x_2,x\n1,2,3,4', ['x', 'x_3', 'x_2', 'x_4']],
  ['empty', ',y,\n1,2,3', ['column1', 'y', 'column3']],
  ['like a default', ',column1\n1,2', ['column1_2', 'column1']],
  ['years', 'country,2023,2024\nChad,5.5,6\nPeru,7,8', ['country', '2023', '2024']],
  ['wavelengths', 't,400,410,420\n1,5,3,4\n2,6,4,5', ['t', '400', '410', '420']],
  ['a pandas index', ',0,1\n0,5.5,6\n1,7,8', ['column1', '0', '1']],
  ['R row names', '"a" "b"\n"1" 5 6\n"2" 7 8', ['column1', 'a', 'b']],
  ['with units, between spaces', 'time (s) level (m)\n1 2\n3 4', ['time (s)', 'level (m)']],
  ['with spaces, aligned', 'car name    top speed\nFord T      45\nFiat 500    59', ['car name', 'top speed']],
  ['on two lines', '"wet\nmass",y\n1,2', ['wet mass', 'y']],
  ['one letter, under a title', 'Ohm test, day 2\nV,I\n1,2', ['V', 'I']],
  ['under a title with a comma', 'Speeds, by car\ncar,speed\nFord,45', ['car', 'speed']],
  ['all there is', 'x,y\n', ['x', 'y']],
  ['over text only', 'Staff\nfirst,last\nAda,Byron\nAlan,Turing', ['first', 'last']],
])('names that are %s', async (_, text, names) => {
  const table = await readTable(text);
  expect([table.names, table.problems]).toEqual([names, []]);
});

test('names from Object.prototype are ordinary columns', async () => {
  const { columns } = await readTable('__proto__,constructor\n1,2\n');
  expect(Object.entries(structuredClone(columns))).toEqual([
    ['__proto__', Float64Array.of(1)],
    ['constructor', Float64Array.of(2)],
  ]);
  expect(columns.toString).toBeUndefined();
});

test('units, kinds and source lines are reported', async () => {
  const table = await readTable('Log\nday;note;T;n\n;;(°C);-\n2024-03-15;"a\nb";1,5;1\n\n2024-03-16;c;2;2\n');
  expect(table).toMatchObject({
    kinds: ['date', 'text', 'number', 'number'],
    units: ['', '', '°C', ''],
    lines: Float64Array.of(4, 7),
    rowCount: 2,
    format: { header: 2, delimiter: ';' },
  });
});

test('one column may have a decimal comma, or dates with spaces', async () => {
  expect(columnsOf(await readTable('mass\n1,5\n2,25\n'))).toEqual([[1.5, 2.25]]);
  expect(columnsOf(await readTable('at\n1970-01-01 00:01\n1970-01-01 00:02\n'))).toEqual([[60_000, 120_000]]);
  expect(columnsOf(await readTable('city\nNew York\nLos Angeles\n'))).toEqual([['New York', 'Los Angeles']]);
});

test('between single spaces, the names decide whether a time belongs to its date', async () => {
  const rows = '1970-01-01 00:00:01.500 3\n1970-01-01 00:00:02.500 4\n';
  expect(columnsOf(await readTable(`at y\n${rows}`))[0]).toEqual([1500, 2500]);
  expect((await readTable(`day time y\n${rows}`)).names).toEqual(['day', 'time', 'y']);
});

test('a title over 1,5 asks whether that is one column or two', async () => {
  const text = 'Bench test\n1,5\n2,25\n';
  expect((await refusal(text)).message).toMatch(/Line 2 .* delimiter option .* decimal option/);
  expect(columnsOf(await readTable(text, { decimal: ',' }))).toEqual([[1.5, 2.25]]);
  expect((await readTable(text, { delimiter: ',' })).names).toHaveLength(2);
});

test('unquoted decimal commas between commas are refused', async () => {
  expect((await refusal('x,y\n1,5,2,5\n2,5,3,5\n')).message).toMatch(/Line 1 has 2 names but line 2 has 4 cells/);
});

test('the header option overrides what would be found', async () => {
  expect((await readTable('10,20\n1,2\n', { header: 1 })).names).toEqual(['10', '20']);
  expect(columnsOf(await readTable('a,b\nc,d\n', { header: false }))[0]).toEqual(['a', 'c']);
  const late = await readTable(`${lines(1500, (i) => `${i};"junk`)}x,y\nfoo,bar\n${body}`, { header: 1501 });
  expect([late.names, late.units, columnsOf(late)]).toEqual([['x', 'y'], ['foo', 'bar'], numbers]);
  expect((await refusal('x\n1\n', { header: 9 })).message).toMatch(/header option is 9/);
});
