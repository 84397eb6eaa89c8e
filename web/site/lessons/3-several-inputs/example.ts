import { fit, type Model, sampleData } from 'polyreg';
import { type Domain, evenly } from 'polyreg/drawing';

export const temperatures: Domain = [150, 210];
export const times: Domain = [20, 50];
export const maxDegree = 5;

const n = 90;
const first = sampleData('flat', { n, spacing: 'random', from: -1, to: 1, noise: 0.25, seed: 1 });
const second = sampleData('flat', { n, spacing: 'random', from: -1, to: 1, seed: 2 });
const within = ([from, to]: Domain, shares: Float64Array): Float64Array =>
  shares.map((share) => (from + to + share * (to - from)) / 2);

/** Simulated cakes, whose score peaks on a ridge where more heat makes up for less time. */
export const cakes = {
  temperature: within(temperatures, first.x),
  time: within(times, second.x),
  score: first.x.map((a, i) => 9 - 1.9 * a * a - 2.3 * second.x[i] ** 2 - 3 * a * second.x[i] + first.y[i]),
};

export function fitCakes(degree: number, interactions: boolean): Model {
  return fit({ temperature: cakes.temperature, time: cakes.time }, cakes.score, { degree, interactions });
}

/** The time with the highest predicted score in an oven at `temperature`, to a twentieth of a minute. */
export function bestTime(model: Model, temperature: number): number {
  const time = evenly(times, 601);
  const scores = model.predict({ temperature: time.map(() => temperature), time });
  return time[scores.indexOf(Math.max(...scores))];
}
