import { Readable } from 'node:stream';
import { readTable, type Table, type TableProgress } from 'polyreg/table';
import { expect, test, vi } from 'vitest';
import { inPieces, lines, refusal } from './helpers.js';

const text = '\ufeffMätning 🌡\r\nx;T;note\r\n;°C;\r\n1;−2,5;"a\r\n""é"""\r\n2;?!;漢\r3;4;z';
const bytes = new TextEncoder().encode(text);
const long = `x,y\n${lines(50_000, (i) => `${i},${i === 40_000 ? 'bad' : i / 4}`)}`;

test.each([
  ['bytes', () => bytes],
  ['an ArrayBuffer', () => bytes.buffer],
  ['a view into a larger buffer', () => new DataView(Uint8Array.of(255, ...bytes, 255).buffer, 1, bytes.length)],
  ['a Blob', () => new Blob([bytes])],
  ['a Response', () => new Response(bytes)],
  ['a web stream', () => new Blob([bytes]).stream()],
  ['a Node stream', () => Readable.from([Buffer.from(bytes)])],
  ['a stream of UTF-16 code units', () => Readable.from(text.split(''))],
])('%s gives the same table as text', async (_, source) => {
  const table = await readTable(source());
  expect(table).toEqual(await readTable(text));
  expect(table.columns).toEqual({
    x: Float64Array.of(1, 2, 3),
    T: Float64Array.of(-2.5, NaN, 4),
    note: ['a\r\n"é"', '漢', 'z'],
  });
});

test('chunks may split anywhere, before and after the sample', async () => {
  const repeated = text + `\n${text.split('°C;\r\n')[1]}`.repeat(400);
  const whole = await readTable(repeated);
  expect([whole.rowCount, whole.lines.at(-1)]).toEqual([1203, 1607]);
  for (const sizes of [[1], [2], [3], [7, 1], [4096]])
    expect(await readTable(inPieces(repeated, sizes))).toEqual(whole);
});

test('bytes that do not decode name the encoding option, which then reads them', async () => {
  const western = Buffer.from('x;T °C\n1;2\n', 'latin1');
  const utf16 = Buffer.from('\ufeffx\tT °C\n1\t2\n', 'utf16le');
  for (const source of [western, utf16, Buffer.from('x,y\n1,2\n', 'utf16le'), bytes.subarray(0, 5)]) {
    const { code, message } = await refusal(source);
    expect([code, message]).toEqual(['unreadable-table', expect.stringContaining('encoding option')]);
  }
  expect((await readTable(western, { encoding: 'windows-1252' })).names).toEqual(['x', 'T °C']);
  expect((await readTable(inPieces(utf16, [3]), { encoding: 'utf-16le' })).names).toEqual(['x', 'T °C']);
});

test('onChunk is awaited and is given every row once, and the rows are not kept', async () => {
  const parts: Table[] = [];
  let busy = false;
  const onChunk = async (part: Table) => {
    expect(busy).toBe(false);
    busy = true;
    await new Promise((resume) => setImmediate(resume));
    parts.push(part);
    busy = false;
  };
  const [summary, whole] = [await readTable(long, { onChunk }), await readTable(long)];
  expect(parts.length).toBeGreaterThan(5);
  expect(Float64Array.from(parts.flatMap((part) => [...(part.columns.y as Float64Array)]))).toEqual(whole.columns.y);
  expect(parts.flatMap((part) => part.problems)).toEqual([{ line: 40_002, column: 'y', text: 'bad' }]);
  expect(summary).toMatchObject({ rowCount: 50_000, problemCount: 1, columns: { y: new Float64Array() } });
});

test('progress rises to the size of the source', async () => {
  const seen: TableProgress[] = [];
  await readTable(new Blob([long]), { onProgress: (progress) => seen.push(progress) });
  const loaded = seen.map((progress) => progress.loaded);
  expect(new Set(loaded).size).toBeGreaterThan(5);
  expect(loaded).toEqual(loaded.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toEqual({ loaded: long.length, total: long.length, rowCount: 50_000 });
});

test.each([
  ['never ends', (stream: ReadableStreamDefaultController) => stream.enqueue('1,2\n'.repeat(100))],
  ['has stalled', () => new Promise<void>(() => {})],
])('a timer can cancel a source that %s, and the source is released', async (_, pull) => {
  const cancel = vi.fn();
  const stream = new ReadableStream({ pull, cancel });
  const reading = readTable(stream, { signal: AbortSignal.timeout(20), onChunk: () => {} });
  await expect(reading).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(cancel).toHaveBeenCalledOnce();
});

test('no part follows a cancel', async () => {
  const control = new AbortController();
  let parts = 0;
  const reading = readTable(long, { signal: control.signal, onChunk: () => control.abort(++parts) });
  await expect(reading).rejects.toBe(1);
  expect(parts).toBe(1);
});

test("an error in onChunk is the caller's own, and closes the source", async () => {
  const source = Readable.from([long, long]);
  const error = new Error('mine');
  await expect(readTable(source, { onChunk: () => Promise.reject(error) })).rejects.toBe(error);
  await expect.poll(() => source.destroyed).toBe(true);
});
