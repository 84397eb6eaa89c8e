import { sampleData } from 'polyreg';
import { invalid, shown } from '../../lib/errors.js';
import { integer, suggestion } from '../../lib/options.js';
import type { DatasetName } from '../api.js';
import { cars } from './cars.js';
import { type Dataset, datasetOf } from './dataset.js';

interface Entry {
  title: string;
  /** Synthetic sets have a size and a noise that may be changed. */
  n?: number;
  noise?: number;
  note: string;
}

export const mostSamplePoints = 1_000_000;

export const catalogue: Readonly<Record<DatasetName, Entry>> = {
  cars: { title: 'Stopping distances', note: 'Stopping distances of 50 cars, from Ezekiel (1930).' },
  quadratic: { title: 'Parabola', n: 50, noise: 0.5, note: 'Drawn from y = 2 − 0.5x + 0.8x², plus noise.' },
  'wide-quadratic': {
    title: 'Wide parabola',
    n: 50,
    noise: 2,
    note: 'Drawn from y = 5 − 0.02x + 0.001x², plus noise.',
  },
  cubic: { title: 'Cubic', n: 50, noise: 0.8, note: 'Drawn from y = 1 − 2x + 0.5x³, plus noise.' },
  wave: { title: 'Wave', n: 50, noise: 0.25, note: 'Drawn from y = sin 2πx, plus noise.' },
  cycle: { title: 'Six waves', n: 120, noise: 0.15, note: 'Drawn from y = sin 2πx, plus noise.' },
  runge: { title: 'Runge’s bump', n: 15, noise: 0, note: 'Drawn from y = 1 / (1 + 25x²).' },
  jump: { title: 'Jump', n: 60, noise: 0.05, note: 'Drawn from a step at x = 0, plus noise.' },
  drift: { title: 'Drifting stream', noise: 0.25, note: 'Endless readings of a signal that drifts, plus noise.' },
};

export const datasetNames = Object.keys(catalogue) as DatasetName[];
export const driftBlockSize = 512;
export const driftWindow = 100;

/** One block of the endless stream: two slow waves whose periods share no factor, read once per unit of x. */
function driftBlock(block: number, noise: number, seed: number): Dataset {
  const first = block * driftBlockSize;
  const range = (period: number): { from: number; to: number; n: number } => ({
    from: first / period,
    to: (first + driftBlockSize - 1) / period,
    n: driftBlockSize,
  });
  const slow = sampleData('wave', { ...range(613), noise, seed: (seed + 7919 * block) % 2 ** 31 });
  const fast = sampleData('wave', { ...range(229), noise: 0 }).truth;
  const x = slow.x.map((_, i) => first + i);
  const [y, truth] = [slow.y, slow.truth].map((values) => values.map((value, i) => value + 0.4 * fast[i]));
  const reach = 1.55 + 2.5 * noise;
  return {
    ...datasetOf(x, y, { label: 'Time (s)' }, { label: 'Reading' }),
    yAxis: { label: 'Reading', domain: [-reach, reach] },
    truth: { x, y: truth },
    note: catalogue.drift.note,
  };
}

export function driftFeed(noise = catalogue.drift.noise as number, seed = 0): (block: number) => Dataset {
  return (block) => driftBlock(block, noise, seed);
}

export function namedDataset(
  name: DatasetName,
  n: number | undefined,
  noise: number | undefined,
  seed: number,
): Dataset {
  if (!datasetNames.includes(name)) {
    throw invalid(`There is no dataset ${shown(name)}. ${suggestion(String(name), datasetNames)}`);
  }
  const entry = catalogue[name];
  if (name === 'drift') return driftFeed(noise, seed)(0);
  if (name === 'cars') {
    const [x, y] = [cars.speed, cars.dist].map((column) => Float64Array.from(column));
    const xAxis = { label: cars.xLabel, domain: [2, 27] } as const;
    return { x, y, xAxis, yAxis: { label: cars.yLabel, domain: [-8, 130] }, note: entry.note };
  }
  if (n !== undefined && integer('n', n, 2) > mostSamplePoints) {
    throw invalid(`n must be at most ${mostSamplePoints}; got ${n}.`);
  }
  const { x, y } = sampleData(name, { n: n ?? entry.n, noise: noise ?? entry.noise, seed });
  const truth = sampleData(name, { n: 240, noise: 0 });
  return { ...datasetOf(x, y, { label: 'x' }, { label: 'y' }), truth, note: entry.note };
}
