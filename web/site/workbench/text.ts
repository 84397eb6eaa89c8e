import { formatCount, formatNumber } from 'polyreg/drawing';
import type { ColumnInfo } from './types.js';

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const clipped = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

export function titleOf({ name, kind, unit }: ColumnInfo): string {
  return kind === 'date' ? `${clipped(name)} (UTC)` : unit ? `${clipped(name)} (${clipped(unit)})` : clipped(name);
}

export const percent = (level: number): string => `${formatNumber(100 * level)}%`;

/** A value of a column in full, with no thousands separator that could pass for a decimal comma. */
export function cellText({ kind }: ColumnInfo, value: number | string): string {
  if (typeof value === 'string') return clipped(value);
  if (!Number.isFinite(value)) return formatNumber(value);
  if (kind !== 'date' || Math.abs(value) > 8e15) return String(value).replace('-', '−');
  return new Date(value)
    .toISOString()
    .replace(/(?:T00:00:00)?(?:\.000)?Z/, '')
    .replace('T', ' ');
}

/** An estimate, down to the third digit of its uncertainty or, if that is unknown, to seven digits. */
export function estimateText(column: ColumnInfo, value: number, uncertainty: number): string {
  if (column.kind === 'date') return cellText(column, uncertainty > 6e4 ? Math.round(value / 1000) * 1000 : value);
  const order = (size: number): number => Math.floor(Math.log10(Math.abs(size)));
  const digits = order(value) - order(uncertainty) + 3;
  return cellText(column, Number(value.toPrecision(Number.isFinite(digits) ? Math.min(Math.max(digits, 2), 14) : 7)));
}

/** A typed number, with either decimal mark. It throws where 1,234 could mean two things. */
export function typedNumber(text: string): number {
  const plain = text.replace(/\s/g, '').replace('−', '-');
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw new Error(`Write ${plain.replace(',', '')} or ${plain.replace(',', '.')}, since ${plain} could be either.`);
  }
  const value = /^[-+\d.,e]+$/i.test(plain) ? Number(plain.replace(',', '.')) : NaN;
  if (!Number.isFinite(value)) throw new Error(`“${clipped(text)}” is not a number.`);
  return value;
}
