import type { DecimalMark } from './types.js';
import { currency, isUnit } from './words.js';

/** A cell's value under each decimal mark (NaN where it has none), and the sign or unit written beside it. */
export type SpelledNumber = Record<DecimalMark, number> & { unit: string };

const parts = new RegExp(
  String.raw`^([-+]?) ?(${currency})? ?([-+]?)([.,]?\d(?:[ ']?\d|[.,])*)(?:[eEdD]([-+]?\d+))?(-?) ?(\D.*)?$`,
  'u',
);
/** Groups are of three digits, or of two and then three as in India. */
const withPoint = /^(?:\d*|[1-9]\d{0,2}([, '])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const withComma = /^(?:\d*|[1-9]\d{0,2}([. '])\d{3}(?:\1\d{3})*)(?:,\d+)?$/;

function inAscii(cell: string): string {
  if (/^[!-~]*$/.test(cell)) return cell;
  return cell
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−‐-–]/g, '-')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ');
}

/** Reads a number as people write it: $1,234.50, 1.234,5 €, −12 %, (7.5). */
export function spelledNumber(cell: string): SpelledNumber | undefined {
  if (cell.length > 400) return undefined;
  // Accountants put a negative amount in brackets.
  const match = parts.exec(inAscii(cell).replace(/^(\p{Sc}? ?)\((.*)\)$/u, '-$1$2'));
  if (!match) return undefined;
  const [, before, prefix = '', after, body, exponent, trailing, suffix = ''] = match;
  const sign = before + after + trailing;
  if (sign.length > 1 || (suffix && (prefix || !isUnit(suffix)))) return undefined;

  const value = (pattern: RegExp, separators: RegExp): number => {
    const plain = body.replace(separators, '');
    if (!pattern.test(body) || (exponent && plain !== body)) return NaN;
    const number = Number(`${sign}${plain.replace(',', '.')}e${exponent ?? 0}`);
    return Number.isFinite(number) ? number : NaN;
  };
  const number = { '.': value(withPoint, /[, ']/g), ',': value(withComma, /[. ']/g), unit: prefix + suffix };
  return Number.isNaN(number['.']) && Number.isNaN(number[',']) ? undefined : number;
}

/** The only decimal mark under which the cell is a number, if there is just one. */
export function impliedMark(number: SpelledNumber): DecimalMark | undefined {
  if (Number.isNaN(number[','])) return '.';
  return Number.isNaN(number['.']) ? ',' : undefined;
}

/** True of 1,234 and 1.234. */
export const hasTwoReadings = (number: SpelledNumber): boolean => !impliedMark(number) && number['.'] !== number[','];
