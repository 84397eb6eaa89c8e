import { check } from '../answers.mjs';
import { oneInput } from '../data.mjs';
import { StreamingFit } from '../library.mjs';
import { leastSquares } from '../reference.mjs';
import { atMost, table } from '../results.mjs';
import { timeFit } from '../timed-fit.mjs';
import { measure, sized } from '../timing.mjs';

const block = 10_000;

const feeders = {
  'In blocks of 10,000, ms'(stream, { x, y }) {
    for (let i = 0; i < x.length; i += block) stream.push(x.subarray(i, i + block), y.subarray(i, i + block));
  },
  'One at a time, ms'(stream, { x, y }) {
    for (let i = 0; i < x.length; i++) stream.push(x[i], y[i]);
  },
};

/** A stream with no window, beside `fit` on the same rows. */
export default async function run() {
  const data = oneInput(sized(1e6));
  const rows = [];
  for (const degree of [1, 3, 10]) {
    const expected = leastSquares(degree, data).fitted;
    const row = {
      Degree: String(degree),
      '`fit`, ms': await timeFit('fit', [data.x, data.y, { degree }], data.x, expected),
    };
    for (const [name, feed] of Object.entries(feeders)) {
      const { ms, value: model } = await measure(() => {
        const stream = new StreamingFit({ degree });
        feed(stream, data);
        return stream.model();
      });
      check(`StreamingFit, ${name}`, model.predict(data.x), expected, 1e-8);
      row[name] = ms;
    }
    rows.push(row);
  }
  const [inBlocks, singly] = Object.keys(feeders).map((name) => rows.map((row) => row[name] / row['`fit`, ms']));
  return {
    targets: [
      atMost('`StreamingFit`, 1e6 rows in blocks: time over one fit', inBlocks, 3, 1.5),
      atMost('The same, one row at a time', singly, 15, 5),
    ],
    tables: [table('1,000,000 rows', rows)],
  };
}
