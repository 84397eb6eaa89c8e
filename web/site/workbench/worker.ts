import { compare } from './jobs/compare.js';
import { analyse } from './jobs/fit.js';
import { overview } from './jobs/load.js';
import { equation, solve, valueAt } from './jobs/model.js';
import { predictions } from './jobs/predictions.js';
import type { Activity } from './types.js';

const jobs = { overview, analyse, compare, predictions, equation, valueAt, solve };

export type Jobs = typeof jobs;
export type Reply = { activity: Activity } | { result: unknown } | { error: string };

/** The buffers of a result's points, which are moved to the page and not copied. */
function buffersOf(result: object | string): ArrayBufferLike[] {
  const values = typeof result === 'object' && 'points' in result ? Object.values(result.points as object) : [];
  return values.filter((value) => value instanceof Float64Array).map(({ buffer }) => buffer);
}

self.onmessage = async ({ data }: MessageEvent<{ name: keyof Jobs; request: never }>): Promise<void> => {
  const reply = (message: Reply, transfer: Transferable[] = []): void => self.postMessage(message, { transfer });
  try {
    const result = await jobs[data.name](data.request, (activity) => reply({ activity }));
    reply({ result }, buffersOf(result));
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
};
