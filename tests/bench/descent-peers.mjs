import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs';
import { column, uniformSource } from './data.mjs';

function powerRows(x, width) {
  const rows = new Float64Array(x.length * width);
  for (let i = 0; i < x.length; i++) {
    for (let k = 0, power = 1; k < width; k++, power *= x[i]) rows[i * width + k] = power;
  }
  return rows;
}

/** SGD at batch 1 as a careful JavaScript programmer would write it. Gives the coefficients. */
export function plainLoop({ x, y }, degree, epochs) {
  const width = degree + 1;
  const rows = powerRows(x, width);
  const weights = new Float64Array(width);
  const order = new Uint32Array(x.length).map((_, i) => i);
  const uniform = uniformSource(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = 0.02 / (1 + epoch / 10);
    for (let i = 0; i < order.length; i++) {
      const pick = i + Math.floor(uniform() * (order.length - i));
      const row = order[pick];
      order[pick] = order[i];
      order[i] = row;
      let error = -y[row];
      for (let k = 0; k < width; k++) error += weights[k] * rows[row * width + k];
      for (let k = 0; k < width; k++) weights[k] -= rate * error * rows[row * width + k];
    }
  }
  return weights;
}

/** Gives the work of `steps` updates in TensorFlow.js. The batches are made beforehand, outside its time. */
export async function tensorFlow(backend, { x, y }, { degree, batchSize, steps }) {
  tf.enableProdMode();
  if (!(await tf.setBackend(backend))) throw new Error(`TensorFlow.js could not start its ${backend} backend.`);
  const batches = Array.from({ length: steps }, (_, step) => {
    const pick = (values) => column(batchSize, (i) => values[(step * batchSize + i) % values.length]);
    const features = tf.tensor2d(Float32Array.from(powerRows(pick(x), degree + 1)), [batchSize, degree + 1]);
    return { features, targets: tf.tensor2d(Float32Array.from(pick(y)), [batchSize, 1]) };
  });
  return () => {
    const weights = tf.variable(tf.zeros([degree + 1, 1]));
    const optimizer = tf.train.sgd(0.3);
    for (const { features, targets } of batches) {
      optimizer.minimize(() => tf.mean(tf.squaredDifference(tf.matMul(features, weights), targets)), false, [weights]);
    }
    return weights.dataSync();
  };
}
