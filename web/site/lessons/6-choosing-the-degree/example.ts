import { fit, type Model, type Sample, sampleData } from 'polyreg';
import { integers } from '../shared/lists.js';
import { truthOf } from '../shared/samples.js';

export const noise = 0.25;
export const maxDegree = 12;
export const degrees = integers(0, maxDegree);
export const truth = truthOf('wave', [0, 1]);
export const training = sampleData('wave', { n: 20, noise, seed: 87, spacing: 'random' });
export const heldOut = sampleData('wave', { n: 60, noise, seed: 100, spacing: 'random' });

export function heldOutRmse(model: Model): number {
  return model.score(heldOut.x, heldOut.y).rmse;
}

export function fitTraining(degree: number, ridge: number | 'auto' = 0): Model {
  return fit(training.x, training.y, { degree, ridge });
}

/** Enough points for cross-validation. */
export function largerSample(seed: number): Sample {
  return sampleData('wave', { n: 40, noise, seed });
}

export const fan = { refits: 30, degree: 10, maxDegree: 12, mostPoints: 200 };

export interface Refits {
  models: Model[];
  average: Model;
  biasSquared: number;
  variance: number;
}

/** Fits to many samples of `n` points, for each degree from 0. */
export function refitsByDegree(n: number): Refits[] {
  const samples = integers(1, fan.refits).map((seed) => sampleData('wave', { n, noise, seed }));
  return integers(0, fan.maxDegree).map((degree) => {
    const models = samples.map(({ x, y }) => fit(x, y, { degree }));
    // A fit is linear in y, so the average over endless samples is the fit to the noiseless values.
    const average = fit(samples[0].x, samples[0].truth, { degree });
    const averageCurve = average.predict(truth.x);
    const scatter = models.reduce((sum, model) => sum + model.score(truth.x, averageCurve).rmse ** 2, 0);
    return { models, average, biasSquared: average.score(truth.x, truth.y).rmse ** 2, variance: scatter / fan.refits };
  });
}
