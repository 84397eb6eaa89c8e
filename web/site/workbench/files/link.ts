import type { Reading, Settings } from '../types.js';

export interface LinkState {
  file: File;
  reading: Reading;
  settings: Settings;
}

/** In bytes. The table travels in the link, and much longer links do not survive being sent. */
export const largestLinkedFile = 50_000;
const prefix = '#table=';

type Check = (value: unknown) => boolean;
const isText: Check = (value) => typeof value === 'string';
const among =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const numberOr =
  (...choices: unknown[]): Check =>
  (value) =>
    typeof value === 'number' || choices.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

/** Types only. The library checks the ranges, with messages of its own. */
const checks: Record<keyof Settings, Check> = {
  x: listOf(isText),
  y: isText,
  weighting: among('none', 'weights', 'sigma'),
  weightColumn: isText,
  newReading: numberOr(null),
  degree: numberOr('auto'),
  interactions: among(true, false, 'distinct'),
  intercept: numberOr(true, false),
  ridge: numberOr('auto'),
  robust: among('none', 'huber', 'bisquare'),
  level: numberOr(),
  excluded: listOf(Number.isInteger),
};

/** The part of a link after # is never sent to the server. */
export async function writeLink({ file, reading: { encoding, ...reading }, settings }: LinkState): Promise<string> {
  const text = new TextDecoder(encoding).decode(await file.arrayBuffer());
  const state = JSON.stringify({ version: 1, name: file.name, reading, settings, text });
  return new URL(prefix + encodeURIComponent(state), location.href).href;
}

export function readLink(hash: string): LinkState | undefined {
  if (!hash.startsWith(prefix)) return undefined;
  const damaged = new Error('This link is damaged, perhaps cut short when it was sent. Ask for it again.');
  let state: Record<string, unknown>;
  try {
    state = Object(JSON.parse(decodeURIComponent(hash.slice(prefix.length))));
  } catch {
    throw damaged;
  }
  const { version, name, text } = state;
  if (typeof version === 'number' && version > 1)
    throw new Error('This link was made by a newer version of the workbench.');
  const settings = Object(state.settings);
  const sound = Object.entries(checks).every(([key, check]) => check(settings[key]));
  if (version !== 1 || !sound || typeof name !== 'string' || typeof text !== 'string') throw damaged;
  const { header, delimiter, decimal, dateOrder } = Object(state.reading);
  return { file: new File([text], name), reading: { header, delimiter, decimal, dateOrder }, settings };
}
