import { sampleData } from 'polyreg';

const noise = sampleData('flat', { n: 21, from: 0, to: 4, noise: 0.5, seed: 1 });
const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** Points near a line, in tenths so that a reader can check the arithmetic. */
export const nearLine = { x: noise.x.map(toTenths), y: noise.x.map((x, i) => toTenths(3 + 0.6 * x + noise.y[i])) };

const wave = sampleData('wave', { n: 48, noise: 0.2, seed: 1 });

export const race = { x: wave.x.map((x) => 10 * x), y: wave.y, degree: 7, steps: 300 };
