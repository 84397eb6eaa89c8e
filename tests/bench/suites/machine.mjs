import loadWabt from 'wabt';
import { check } from '../answers.mjs';
import { oneInput } from '../data.mjs';
import { leastSquares } from '../reference.mjs';
import { table } from '../results.mjs';
import { timeFit } from '../timed-fit.mjs';
import { measure, sized } from '../timing.mjs';

/** Enough independent chains to hide the latency of both operations, and few enough to stay in registers. */
const chains = Array.from({ length: 12 }, (_, k) => ({ name: `$chain${k}`, operation: k % 2 ? 'add' : 'mul' }));
const each = (line) => chains.map(line).join('\n');

const arithmeticLoop = `(module (func (export "run") (param $turns i32) (param $one f64) (result f64)
  (local $operand v128) ${each(({ name }) => `(local ${name} v128)`)}
  (local.set $operand (f64x2.splat (local.get $one)))
  ${each(({ name }, k) => `(local.set ${name} (v128.const f64x2 ${k} ${k}))`)}
  (loop $turn
    ${each(({ name, operation }) => `(local.set ${name} (f64x2.${operation} (local.get ${name}) (local.get $operand)))`)}
    (br_if $turn (local.tee $turns (i32.sub (local.get $turns) (i32.const 1)))))
  (f64.const 0) ${each(({ name }) => `(f64x2.extract_lane 0 (local.get ${name})) f64.add`)}))`;

async function vectorOperationsPerMs() {
  const { buffer } = (await loadWabt()).parseWat('loop.wat', arithmeticLoop).toBinary({});
  const { exports } = (await WebAssembly.instantiate(buffer)).instance;
  const turns = 1e6;
  const { ms, value } = await measure(() => exports.run(turns, 1));
  check(
    'the arithmetic loop',
    value,
    chains.reduce((sum, { operation }, k) => sum + k + (operation === 'add' ? turns : 0), 0),
    0,
  );
  return (turns * chains.length) / ms;
}

/** The time to pass the columns through a cache-sized piece of WebAssembly memory, which any fit must do. */
async function copyMs(columns) {
  const block = 2048;
  const buffer = new Float64Array(new WebAssembly.Memory({ initial: 1 }).buffer);
  const { ms } = await measure(() => {
    for (let i = 0; i < columns[0].length; i += block) {
      for (const [k, values] of columns.entries()) buffer.set(values.subarray(i, i + block), k * block);
    }
  });
  return ms;
}

/** The sums of xᵏ to 2d and of xᵏy to d take a multiplication and an addition each; scaling x and Σy² take four more. */
const leastOperationsPerRow = (degree) => 6 * degree + 4;

/** How far `fit` is from what this machine allows. */
export default async function run() {
  const data = oneInput(sized(1e6));
  const { x, y } = data;
  const copy = await copyMs([x, y]);
  const rate = await vectorOperationsPerMs();
  const rows = [];
  for (const degree of [1, 3, 5, 10]) {
    const ms = await timeFit('fit', [x, y, { degree }], x, leastSquares(degree, data).fitted);
    const arithmetic = (x.length * leastOperationsPerRow(degree)) / (2 * rate);
    rows.push({
      Degree: String(degree),
      'Copy, ms': copy,
      'Arithmetic, ms': arithmetic,
      '`fit`, ms': ms,
      'Over their sum, ×': ms / (copy + arithmetic),
    });
  }
  const limits = [
    { Limit: 'Copy into WebAssembly memory, GB/s', Measured: (16 * x.length) / copy / 1e6 },
    { Limit: 'f64x2 additions and multiplications, billions a second', Measured: rate / 1e6 },
  ];
  return { targets: [], tables: [table('This machine', limits), table('1,000,000 rows', rows)] };
}
