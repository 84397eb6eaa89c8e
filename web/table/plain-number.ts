const powersOfTen = Float64Array.from({ length: 23 }, (_, k) => Number(`1e${k}`));

/** The rounding error of the product a·b, by Dekker's method. */
function productError(a: number, b: number): number {
  const aScaled = 134217729 * a;
  const bScaled = 134217729 * b;
  const aHigh = aScaled - (aScaled - a);
  const bHigh = bScaled - (bScaled - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** (head·shift + tail) / scale, correctly rounded, or NaN if it lies too near a tie to be sure. */
function longQuotient(head: number, shift: number, tail: number, scale: number): number {
  const high = head * shift;
  const low = productError(head, shift) + tail;
  const quotient = high / scale;
  const correction = (high - quotient * scale - productError(quotient, scale) + low) / scale;
  const rounded = quotient + correction * (1 + 1e-9);
  return rounded === quotient + correction * (1 - 1e-9) ? rounded : NaN;
}

/**
 * Reads a number such as -12.5e3 in place, to the same double as `Number`, or gives NaN for anything else.
 * `mark` is the character code of the decimal mark.
 */
export function plainNumber(text: string, start: number, end: number, mark: number): number {
  const sign = text.charCodeAt(start);
  const first = sign === 45 || sign === 43 ? start + 1 : start;
  // Digits gather in `head` while it stays exact, and then in `tail`.
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  let markAt = -1;
  let at = first;
  for (; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      if (head < 9e14) head = head * 10 + digit;
      else {
        tail = tail * 10 + digit;
        tailDigits++;
      }
    } else if (digit === mark - 48 && markAt < 0) markAt = at;
    else break;
  }
  if (at - first <= (markAt < 0 ? 0 : 1)) return NaN;
  const decimals = (markAt < 0 ? 0 : at - markAt - 1) - (at < end ? exponent(text, at, end) : 0);
  if (Number.isNaN(decimals)) return NaN;

  let value = NaN;
  if (Math.abs(decimals) <= 22) {
    // Both operands are exact, so that one rounding gives the nearest double.
    if (tailDigits === 0) value = decimals < 0 ? head * powersOfTen[-decimals] : head / powersOfTen[decimals];
    else if (tailDigits <= 5 && decimals >= 0)
      value = longQuotient(head, powersOfTen[tailDigits], tail, powersOfTen[decimals]);
  }
  if (Number.isNaN(value)) value = Number(text.slice(first, end).replace(',', '.'));
  if (value === Infinity) return NaN;
  return sign === 45 ? -value : value;
}

function exponent(text: string, start: number, end: number): number {
  if ((text.charCodeAt(start) | 32) !== 101) return NaN;
  const sign = text.charCodeAt(start + 1);
  const value = digits(text, sign === 45 || sign === 43 ? start + 2 : start + 1, end);
  return sign === 45 ? -value : value;
}

/** The whole number from `start` to `end`, or NaN. */
export function digits(text: string, start: number, end: number): number {
  let value = start < end ? 0 : NaN;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (!(digit >= 0 && digit <= 9)) return NaN;
    value = value * 10 + digit;
  }
  return value;
}
