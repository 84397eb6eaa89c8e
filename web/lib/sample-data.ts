import { PolyregError } from './errors.js';
import { seedOf } from './fit-options.js';
import { checkOptions, choiceIndex, finite, integer } from './options.js';
import type { Sample, SampleName, SampleOptions } from './types.js';
import { newColumn } from './values.js';
import { replyOf, withOutputs } from './wasm/core.js';

/** `curve` is the core's `SampleCurve`. */
const samples: Readonly<Record<SampleName, { curve: number; from: number; to: number; n: number; noise: number }>> = {
  quadratic: { curve: 0, from: -3, to: 3, n: 50, noise: 0.5 },
  'wide-quadratic': { curve: 1, from: -100, to: 100, n: 50, noise: 2 },
  cubic: { curve: 2, from: -3, to: 3, n: 50, noise: 0.8 },
  wave: { curve: 3, from: 0, to: 1, n: 50, noise: 0.25 },
  cycle: { curve: 3, from: 0, to: 6, n: 120, noise: 0.15 },
  runge: { curve: 4, from: -1, to: 1, n: 15, noise: 0 },
  jump: { curve: 5, from: -1, to: 1, n: 60, noise: 0.05 },
  flat: { curve: 6, from: 0, to: 1, n: 50, noise: 1 },
};

const rowLimit = 100_000_000;

/** Points from a named curve with normal noise: the same on every platform. */
export function sampleData(name: SampleName, given?: SampleOptions): Sample {
  choiceIndex('The sample name', name, Object.keys(samples));
  const defaults = samples[name];
  const options = checkOptions('sampleData', given, ['n', 'noise', 'seed', 'from', 'to', 'spacing']);
  const { n = defaults.n, noise = defaults.noise, from = defaults.from, to = defaults.to, spacing = 'even' } = options;
  const settings = [
    finite('from', from),
    finite('to', to),
    integer('n', n, 0),
    finite('noise', noise, 0),
    seedOf(options.seed),
    choiceIndex('spacing', spacing, ['even', 'random']) === 1,
  ] as const;
  if (n > rowLimit) throw new PolyregError('limit-exceeded', `n is ${n}; the limit is ${rowLimit}.`);
  const [x, y, truth] = [newColumn(n), newColumn(n), newColumn(n)];
  replyOf(withOutputs([x, y, truth]).sample(defaults.curve, ...settings));
  return { x, y, truth };
}
