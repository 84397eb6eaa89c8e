import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { StreamingFit } from 'polyreg';
import { readTable, type Table } from 'polyreg/table';
import { expect, test } from 'vitest';
import { lines } from './helpers.js';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function retainedBytes() {
  // Buffers found dead by one collection are released by the next.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

test('100 MB stream into a StreamingFit in constant memory', async () => {
  const [blocks, blockRows] = [1000, 2500];
  const rows = lines(blockRows, (x) => `${x},${1 + 2 * x + 0.5 * x * x},a remark that is not very short`);
  // Every block has a problem, whose text must not keep its block alive.
  const block = new TextEncoder().encode(`${rows}7,the sensor did not answer,-\n`);
  const retained: number[] = [];
  async function* source() {
    yield new TextEncoder().encode('x,y,note\n');
    for (let i = 1; i <= blocks; i++) {
      yield block;
      if (i === 50 || i === blocks) retained.push(retainedBytes());
    }
  }
  const trend = new StreamingFit({ degree: 2 });
  const onChunk = ({ columns }: Table) => trend.push(columns.x, columns.y);
  const { rowCount, problemCount } = await readTable(source(), { onChunk });

  expect(blocks * block.length).toBeGreaterThan(100e6);
  expect([rowCount, problemCount, trend.n]).toEqual([blocks * (blockRows + 1), blocks, blocks * blockRows]);
  expect(trend.model().coefficients).toEqual([1, 2, 0.5].map((value) => expect.closeTo(value, 6)));
  expect(retained[1] - retained[0]).toBeLessThan(5e6);
});
