import { isAligned, isSpace } from './split.js';

export interface QuotedRecord {
  /** Where the record ends in the text. */
  end: number;
  /** Line breaks inside its quotes. */
  breaks: number;
  /** The record without the spaces before its opening quotes, which PapaParse would take for text. */
  record: string;
}

const quote = 34;
const isBreak = (code: number): boolean => code === 10 || code === 13;

/**
 * Finds the end of the record that starts at `start`. A quote counts only at the start of a cell, so 5" is text.
 * The answer is 'open' if a quote is not closed within `text`, and 'stray' if text follows a closing quote.
 */
export function scanQuoted(text: string, start: number, delimiter: string): QuotedRecord | 'open' | 'stray' {
  const aligned = isAligned(delimiter);
  const separator = delimiter.charCodeAt(0);
  const endsCell = (code: number): boolean => code === separator || (aligned && code === 9);
  let record = '';
  let copied = start;
  let breaks = 0;
  let at = start;
  for (; ; at++) {
    const cellStart = at;
    while (isSpace(text.charCodeAt(at)) && !endsCell(text.charCodeAt(at))) at++;
    const quoted = text.charCodeAt(at) === quote;
    if (quoted) {
      if (at > cellStart) {
        record += text.slice(copied, cellStart);
        copied = at;
      }
      for (at++; ; at++) {
        if (at >= text.length) return 'open';
        const code = text.charCodeAt(at);
        if (code === quote && text.charCodeAt(++at) !== quote) break;
        if (code === 13 || (code === 10 && text.charCodeAt(at - 1) !== 13)) breaks++;
      }
    }
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isBreak(code) || endsCell(code)) break;
      if (quoted && !isSpace(code)) return 'stray';
    }
    if (at >= text.length || isBreak(text.charCodeAt(at))) break;
  }
  return { end: at, breaks, record: record + text.slice(copied, at) };
}
