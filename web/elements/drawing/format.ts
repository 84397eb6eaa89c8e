import { format } from 'd3-format';

const raised = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** An integer in raised digits, as in x² or 10⁻³. */
export function superscript(exponent: number): string {
  return [...String(exponent)].map((character) => raised[Number(character)] ?? '⁻').join('');
}

/** A number for reading: `digits` significant digits, a true minus, powers of ten at the extremes, a dash for NaN. */
export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return '–';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞';
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e7)) {
    return format(size >= 10 ** digits ? ',.0f' : `.${digits}~r`)(value);
  }
  const [mantissa, exponent] = format(`.${digits - 1}~e`)(value).split('e');
  return `${mantissa === '1' ? '' : `${mantissa}×`}10${superscript(Number(exponent))}`;
}

export const formatCount: (count: number) => string = format(',d');

/** Roughly the width in px of a plot's 12 px text; it errs wide, so that labels keep apart in any font. */
export function textWidth(text: string): number {
  return text.length * 6.8;
}
