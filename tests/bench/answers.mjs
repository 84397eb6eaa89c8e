import { extent } from './data.mjs';

/** The largest error as a part of the expected values' range, or of their size where that range is 0. NaN is wrong. */
export function relativeError(actual, expected) {
  if (actual.length !== expected.length) return Infinity;
  const [least, greatest] = extent(expected);
  let error = 0;
  for (let i = 0; i < expected.length; i++) error = Math.max(error, Math.abs(actual[i] - expected[i]));
  return Number.isNaN(error) ? Infinity : error / (greatest - least || Math.abs(greatest) || 1);
}

/** A time counts only with a right answer, so a wrong one stops the suite. */
export function check(what, actual, expected, tolerance = 1e-9) {
  const error = typeof expected === 'number' ? relativeError([actual], [expected]) : relativeError(actual, expected);
  if (!(error <= tolerance)) throw new Error(`Wrong answer for ${what}: off by ${error}, over ${tolerance}.`);
}

/** A peer with six digits of the curve is counted as right. */
export const peerTolerance = 1e-6;
