/** Arithmetic beyond doubles, for the exact reference. */

/** The exact value mantissa × 2^exponent. */
export type Dyadic = [mantissa: bigint, exponent: number];

const bits = new DataView(new ArrayBuffer(8));

export function dyadic(value: number): Dyadic {
  if (value === 0) return [0n, 0];
  bits.setFloat64(0, value);
  const high = bits.getUint32(0);
  const biased = (high >>> 20) & 0x7ff;
  let mantissa = ((high & 0xfffff) + (biased ? 0x100000 : 0)) * 2 ** 32 + bits.getUint32(4);
  let exponent = Math.max(biased, 1) - 1075;
  for (; mantissa % 2 === 0; exponent++) mantissa /= 2;
  return [BigInt(value < 0 ? -mantissa : mantissa), exponent];
}

export const shift = (value: bigint, places: number) => value << BigInt(places);
export const bitLength = (value: bigint) => (value < 0n ? -value : value).toString(2).length;
export const times = (a: Dyadic, b: Dyadic): Dyadic => [a[0] * b[0], a[1] + b[1]];

export function sum(values: Dyadic[]): Dyadic {
  const least = values.reduce((exponent, value) => Math.min(exponent, value[1]), 0);
  return [values.reduce((total, value) => total + shift(value[0], value[1] - least), 0n), least];
}

function leading([mantissa, exponent]: Dyadic): [number, number] {
  const length = bitLength(mantissa);
  return [Number(shift(mantissa, 128 - length)) / 2 ** 128, exponent + length];
}

const scaled = (value: number, power: number) => value && value * 2 ** (power >> 1) * 2 ** (power - (power >> 1));

export const toNumber = (value: Dyadic) => scaled(...leading(value));

/** Works where the value itself is beyond the range of a double. */
export function squareRoot(value: Dyadic): number {
  const [fraction, power] = leading(value);
  return scaled(Math.sqrt(Math.max(0, fraction) * 2 ** (power & 1)), power >> 1);
}

export function quotient(a: Dyadic, b: Dyadic): Dyadic {
  const places = 128 + bitLength(b[0]) - bitLength(a[0]);
  return [shift(a[0], places) / b[0], a[1] - b[1] - places];
}

/** A column as integers that share one power of two. */
export function integers(column: ArrayLike<number>) {
  const parts = Array.from(column, dyadic);
  const least = parts.reduce((exponent, part) => (part[0] ? Math.min(exponent, part[1]) : exponent), Infinity);
  const exponent = least === Infinity ? 0 : least;
  return { values: parts.map((part) => shift(part[0], part[1] - exponent)), exponent };
}

/**
 * Sweeps the first `count` pivots of a symmetric positive matrix [A b; bᵀ c] into [−A⁻¹, A⁻¹b; ·, c − bᵀA⁻¹b].
 * The fixed-point precision doubles until it is well over twice the bits that the smallest pivot loses.
 */
export function sweep(matrix: Dyadic[][], count: number, precision = 384): Dyadic[][] {
  const scales = matrix.map((row, i) => (bitLength(row[i][0]) + row[i][1]) >> 1);
  const point = BigInt(precision);
  const a = matrix.map((row, i) => row.map(([m, e], j) => shift(m, e + precision - scales[i] - scales[j])));
  for (let k = 0; k < count; k++) {
    if (a[k][k] < shift(1n, Math.round(0.7 * precision))) {
      if (precision > 20_000) throw new Error('The design is singular.');
      return sweep(matrix, count, 2 * precision);
    }
    const reciprocal = (1n << (2n * point)) / a[k][k];
    const pivotRow = [...a[k]];
    const ratios = pivotRow.map((value) => (value * reciprocal) >> point);
    for (let i = 0; i < a.length; i++) {
      for (let j = 0; j <= i; j++) a[i][j] = a[j][i] = a[i][j] - ((ratios[i] * pivotRow[j]) >> point);
    }
    for (let i = 0; i < a.length; i++) a[i][k] = a[k][i] = ratios[i];
    a[k][k] = -reciprocal;
  }
  const back = scales.map((scale, i) => (i < count ? -scale : scale));
  return a.map((row, i) => row.map((value, j): Dyadic => [value, back[i] + back[j] - precision]));
}
