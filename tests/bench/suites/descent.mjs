import { check } from '../answers.mjs';
import { oneInput } from '../data.mjs';
import { plainLoop, tensorFlow } from '../descent-peers.mjs';
import { Descent } from '../library.mjs';
import { difference, leastSquares, polynomial, rootMeanSquare } from '../reference.mjs';
import { atLeast, table } from '../results.mjs';
import { measure, sized } from '../timing.mjs';

const degree = 5;
const epochs = 100;
const tensorFlowSteps = 500;

/** A million visits of a row, with set-up, beside scikit-learn, a plain loop and TensorFlow.js. */
export default async function run({ timeNative }) {
  const data = oneInput(sized(1e4));
  const { x, y } = data;
  const lossOf = (fitted) => rootMeanSquare(difference(y, fitted)) ** 2 / 2;
  const optimum = lossOf(leastSquares(degree, data).fitted);
  const row = (name, batchSize, steps, ms, loss) => ({
    Method: name,
    Batch: String(batchSize),
    'ns per update': (1e6 * ms) / steps,
    'Loss over the optimum, %': 100 * (loss / optimum - 1),
  });

  async function ours(batchSize) {
    const steps = epochs * Math.ceil(x.length / batchSize);
    const { ms, value: descent } = await measure(() => {
      const fresh = new Descent(x, y, { degree, batchSize, seed: 1 });
      fresh.step(steps);
      return fresh;
    });
    const loss = lossOf(descent.predict(x));
    check(`the loss of Descent at batch ${batchSize}`, loss, optimum, 0.01);
    check('the steps that Descent took', descent.progress.step, steps, 0);
    return row('`Descent`', batchSize, steps, ms, loss);
  }

  async function peer(name, batchSize, steps, work) {
    const { ms, value } = await measure(work);
    return row(name, batchSize, steps, ms, lossOf(x.map(polynomial(value))));
  }

  const updates = epochs * x.length;
  const [native] = timeNative('sgd', { x: [x], y }, [degree, epochs]);
  const single = [
    await ours(1),
    await peer('A plain JavaScript loop', 1, updates, () => plainLoop(data, degree, epochs)),
    row("scikit-learn's `SGDRegressor`", 1, updates, native.ms, native.value),
  ];
  const batched = [await ours(32)];
  for (const backend of ['cpu', 'wasm']) {
    const work = await tensorFlow(backend, data, { degree, batchSize: 32, steps: tensorFlowSteps });
    batched.push(
      await peer(`TensorFlow.js, ${backend} backend, ${tensorFlowSteps} updates`, 32, tensorFlowSteps, work),
    );
  }

  const leads = ([first, ...others]) => others.map((other) => other['ns per update'] / first['ns per update']);
  return {
    targets: [
      atLeast(
        '`Descent`, degree 5, 1e6 updates at batch 1: lead over scikit-learn and a plain loop',
        leads(single),
        2,
        4,
      ),
      atLeast('`Descent` at batch 32: lead over TensorFlow.js', leads(batched), 100),
    ],
    tables: [table('Degree 5, 100 epochs over 10,000 rows', [...single, ...batched])],
  };
}
