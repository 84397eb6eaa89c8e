import type { Dataset } from '../data/dataset.js';
import { datasetNames, mostSamplePoints } from '../data/named.js';
import type { Start } from '../scenes/descent-run.js';
import { bandKinds } from '../scenes/fit-view.js';
import { bases, optimizers, schedules } from '../setting-controls.js';

/** The words that a value may be, and the range of the numbers. */
export interface Rule {
  words?: readonly string[];
  range?: readonly [least: number, greatest: number];
  whole?: boolean;
}

/** The playground's settings, by property, with the attribute that also names each in a link. */
export const settingRules = {
  datasetName: { name: 'dataset', words: datasetNames },
  n: { name: 'n', range: [2, mostSamplePoints], whole: true },
  noise: { name: 'noise', range: [0, 1e6] },
  seed: { name: 'seed', range: [0, 2 ** 32 - 1], whole: true },
  degree: { name: 'degree', range: [0, 50], whole: true },
  band: { name: 'band', words: bandKinds },
  level: { name: 'level', range: [0.001, 0.999999] },
  optimizer: { name: 'optimizer', words: Object.keys(optimizers) },
  learningRate: { name: 'learning-rate', words: ['auto'], range: [1e-300, 1e6] },
  batchSize: { name: 'batch-size', words: ['full'], range: [1, 1e9], whole: true },
  schedule: { name: 'schedule', words: Object.keys(schedules) },
  basis: { name: 'basis', words: Object.keys(bases) },
  speed: { name: 'speed', range: [0.001, 1e4] },
  window: { name: 'window', range: [1, 100_000], whole: true },
} satisfies Record<string, Rule & { name: string }>;

export type Settings = { [Key in keyof typeof settingRules]?: string | number };
export const settingKeys = Object.keys(settingRules) as (keyof Settings)[];

/** Everything that it takes to show the playground again as it is. */
export interface Snapshot {
  /** Without a `datasetName`, the points are the reader's own. */
  settings: Settings;
  step: number;
  start?: Start;
  /** Points that the settings do not determine, in their order of arrival. */
  points?: Pick<Dataset, 'x' | 'y'>;
  axes?: { xLabel: string; yLabel: string; time: boolean };
}

/** The settings that have a value, as names and texts. */
export function namedSettings(settings: Settings): [string, string][] {
  return settingKeys
    .filter((key) => settings[key] !== undefined)
    .map((key) => [settingRules[key].name, String(settings[key])]);
}
