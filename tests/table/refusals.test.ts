import { readTable } from 'polyreg/table';
import { expect, test } from 'vitest';
import { inPieces, lines, refusal } from './helpers.js';

const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('cable out')) });

test.each([
  ['', 'unreadable-table', /no table/],
  ['\n \n# only a comment\n', 'unreadable-table', /no table/],
  ['data/cars.csv', 'invalid-argument', /not a path/],
  ['<!DOCTYPE html>\n<p>Not found', 'unreadable-table', /web page/],
  [new Response('x\n1', { status: 404 }), 'unreadable-table', /status 404/],
  [broken, 'unreadable-table', /cable out/],
  [new ReadableStream({ pull: (stream) => stream.enqueue(5) }), 'invalid-argument', /bytes or text; got 5/],
  [null, 'invalid-argument', /source must be/],
  [[1, 2], 'invalid-argument', /source must be/],
])('the source %j is refused', async (source, code, message) => {
  expect(await refusal(source as string)).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  [{ sep: ';' }, /Did you mean 'delimiter'/],
  [{ header: true }, /header must be a line number/],
  [{ header: 0 }, /header must be a line number/],
  [{ delimiter: '"' }, /delimiter must be one character/],
  [{ decimal: ';' }, /decimal must be one of/],
  [{ dateOrder: 'DD/MM' }, /dateOrder must be one of/],
  [{ encoding: 'klingon' }, /encoding must be a label/],
  [{ onChunk: 1 }, /onChunk must be a function/],
  [{ signal: new AbortController() }, /signal must be an AbortSignal/],
])('the options %j are refused', async (options, message) => {
  const error = await refusal('x\n1\n', options as object);
  expect(error).toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(message) });
});

test.each([3, 2000])('line %i may hold 1 MB and no more', async (line) => {
  const table = (length: number) => `x,note\n${lines(line - 2, () => '1,a')}2,${'a'.repeat(length - 2)}\n3,b\n`;
  expect((await readTable(inPieces(table(2 ** 20), [50]))).rowCount).toBe(line);
  const { code, message } = await refusal(table(2 ** 20 + 1));
  expect([code, message]).toEqual(['limit-exceeded', expect.stringContaining(`Line ${line} `)]);
});

test.each([
  ['line', '', 'aaaa'],
  ['quote', 'x,y\n1,"', '1,2\n'],
  ['comment', '# ', '----'],
])('an endless %s is refused', async (_, start, filling) => {
  async function* endless() {
    yield start;
    for (;;) yield filling.repeat(1000);
  }
  expect((await refusal(endless())).code).toBe('limit-exceeded');
});

test('a table may have 10,000 columns and no more', async () => {
  const row = (count: number, prefix: string) => Array.from({ length: count }, (_, i) => prefix + i).join();
  const table = (count: number) => `${row(count, 'c')}\n${row(count, '')}\n`;
  expect((await readTable(table(10_000))).columns.c9999[0]).toBe(9999);
  expect((await refusal(table(10_001))).code).toBe('limit-exceeded');
});
