import { readdirSync, readFileSync } from 'node:fs';
import { readTable } from 'polyreg/table';
import { describe, expect, test } from 'vitest';
import { sharedData, sharedDataMissing } from '../support/paths.js';
import { columnsOf } from './helpers.js';

const read = (path: string) => readFileSync(sharedData(path), 'utf8');
const isNumber = (cell: string) => /^-?[\d.]+(e-?\d+)?$/.test(cell);

type Cells = string[][];
const join = (rows: Cells, delimiter: string, end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');
const respell = (rows: Cells, spell: (cell: string) => string) =>
  rows.map((row) => row.map((cell) => (isNumber(cell) ? spell(cell) : cell)));
const inLocale = (locale: string) => (cell: string) =>
  Number(cell).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 10 });
const quoted = (rows: Cells) => rows.map((row) => row.map((cell) => `"${cell}"`));

const resaves: Record<string, (rows: Cells) => string> = {
  'German Excel': (rows) => `\ufeffsep=;\r\n${join(respell(rows, inLocale('de-DE')), ';', '\r\n')}`,
  'Swedish, pasted': (rows) => join(respell(rows, inLocale('sv-SE')), '\t'),
  'Swiss, with a title': (rows) => `Export, 2024\n\n${join(respell(rows, inLocale('de-CH')), ';')}`,
  'US, all quoted': (rows) => join(quoted(respell(rows, inLocale('en-US'))), ',', '\r'),
  'a padded title and empty rows': (rows) => {
    const empty = rows[0].map(() => '');
    return join([empty.with(0, 'My data'), empty, ...rows, empty, empty], ',');
  },
  'aligned columns': (rows) =>
    join(
      rows.map((row) => row.map((cell) => cell.padStart(38))),
      '',
    ),
};

describe.skipIf(sharedDataMissing)('public files', () => {
  describe.each([
    ['Auto.csv', 1, 392],
    ['GLB.Ts+dSST.csv', 2, 138],
    ['cars.csv', 1, 50],
    ['co2_mm_mlo.csv', 41, 798],
    ['concrete.csv', 1, 1030],
    ['mcycle.csv', 1, 133],
    ['pressure.csv', 1, 19],
  ])('%s', (file, header, rowCount) => {
    // These files have no quotes, so a plain split is an independent reading of them.
    const cells = () =>
      read(`real/${file}`)
        .trim()
        .split('\n')
        .slice(header - 1)
        .map((line) => line.split(','));
    const expectSame = async (source: string | Uint8Array) => {
      const [names, ...rows] = cells();
      const table = await readTable(source);
      expect([table.names, table.rowCount, table.problems]).toEqual([names, rowCount, []]);
      const expected = names.map((name, i) => rows.map((row) => (name === 'name' ? row[i] : Number(row[i]))));
      expect(columnsOf(table)).toEqual(expected);
      return table;
    };

    test('as it is', async () => {
      const table = await expectSame(readFileSync(sharedData(`real/${file}`)));
      expect([table.format.header, table.lines[0]]).toEqual([header, header + 1]);
    });
    test.each(Object.keys(resaves))('saved again: %s', async (name) => void (await expectSame(resaves[name](cells()))));
  });

  test('csv-spectrum', async () => {
    const files = readdirSync(sharedData('csv-spectrum/csvs'));
    expect(files).toHaveLength(11);
    for (const file of files) {
      const records: Record<string, string>[] = JSON.parse(read(`csv-spectrum/json/${file.replace('.csv', '.json')}`));
      const table = await readTable(read(`csv-spectrum/csvs/${file}`));
      expect([table.names, table.rowCount], file).toEqual([Object.keys(records[0]), records.length]);
      for (const [i, name] of table.names.entries()) {
        const cells = records.map((record) => record[name]);
        const isText = table.kinds[i] === 'text';
        expect([...table.columns[name]], file).toEqual(isText ? cells : cells.map((cell) => Number(cell || NaN)));
        const unread = table.problems.filter(({ column }) => column === name).map(({ text }) => text);
        expect(unread, file).toEqual(isText ? [] : cells.filter((cell) => cell && !isNumber(cell)));
      }
    }
  });

  test("NIST's data are found under sixty lines of description", async () => {
    for (const file of readdirSync(sharedData('nist'))) {
      const rows = read(`nist/${file}`).trimEnd().split('\n').slice(60);
      const table = await readTable(read(`nist/${file}`));
      expect([table.names[0], table.problems], file).toEqual(['y', []]);
      expect([...table.columns.y], file).toEqual(rows.map((row) => Number.parseFloat(row)));
    }
  });
});
