import Papa from 'papaparse';

/** Any run of spaces or tabs. */
export const spaces = ' ';
/** A run of two or more, so that a cell may hold single spaces. */
export const wideSpaces = '  ';
/** Any run but the one space before the time in 2024-03-15 12:30. */
export const spacesOutsideDates = ' :';
/** No line holds one, so every line is a single cell. */
export const noDelimiter = '\n';

export const isAligned = (delimiter: string): boolean => delimiter[0] === ' ';
export const isSpace = (code: number): boolean => code === 32 || code === 9;

export function indexFrom(text: string, sought: string, from: number): number {
  const index = text.indexOf(sought, from);
  return index < 0 ? text.length : index;
}

/** Writes the start and end of each cell of a line with no quoting into `bounds`, and returns the cell count. */
export function findCells(text: string, start: number, end: number, delimiter: string, bounds: number[]): number {
  if (isAligned(delimiter)) return findAlignedCells(text, start, end, delimiter, bounds);
  const code = delimiter.charCodeAt(0);
  let size = 0;
  bounds[size++] = start;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) !== code) continue;
    bounds[size++] = at;
    bounds[size++] = at + 1;
  }
  bounds[size++] = end;
  return size / 2;
}

/**
 * The same for a line whose quotes only wrap whole cells, with the bounds inside them. Returns 0 for any other line,
 * which is left to PapaParse.
 */
export function findWrappedCells(
  text: string,
  start: number,
  end: number,
  delimiter: string,
  bounds: number[],
): number {
  if (isAligned(delimiter)) return 0;
  let size = 0;
  let nextQuote = -1;
  for (let at = start; at <= end; at++) {
    if (nextQuote < at) nextQuote = indexFrom(text, '"', at);
    const wrapped = nextQuote === at;
    bounds[size++] = wrapped ? ++at : at;
    at = wrapped ? indexFrom(text, '"', at) : Math.min(end, indexFrom(text, delimiter, at));
    bounds[size++] = at;
    if (wrapped ? at++ >= end || (at < end && text[at] !== delimiter) : nextQuote < at) return 0;
  }
  return size / 2;
}

function isInsideCell(text: string, space: number, delimiter: string): boolean {
  if (delimiter === wideSpaces) return !isSpace(text.charCodeAt(space + 1));
  return (
    delimiter === spacesOutsideDates && text[space + 3] === ':' && /\d \d\d/.test(text.slice(space - 1, space + 3))
  );
}

function findAlignedCells(text: string, start: number, end: number, delimiter: string, bounds: number[]): number {
  let size = 0;
  for (let at = start; at < end; at++) {
    if (isSpace(text.charCodeAt(at))) continue;
    bounds[size++] = at;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code === 9 || (code === 32 && !isInsideCell(text, at, delimiter))) break;
    }
    bounds[size++] = at;
  }
  return size / 2;
}

export function splitPlain(line: string, delimiter: string): string[] {
  const bounds: number[] = [];
  const length = findCells(line, 0, line.length, delimiter, bounds);
  const cells: string[] = [];
  for (let i = 0; i < length; i++) cells.push(line.slice(bounds[2 * i], bounds[2 * i + 1]).trim());
  return cells;
}

const alignedCell = /"[^"]*(?:""[^"]*)*"|[^ \t]+/g;
const widelyAlignedCell = /"[^"]*(?:""[^"]*)*"|[^ \t]+(?: [^ \t"]+)*/g;
/** Stands in for a delimiter that PapaParse cannot take. */
const unitSeparator = '\x1f';

/** Splits records whose quotes are all closed and are not preceded by spaces. */
export function splitQuoted(records: readonly string[], delimiter: string): string[][] {
  const cell = delimiter === wideSpaces ? widelyAlignedCell : alignedCell;
  const lines = isAligned(delimiter) ? records.map((record) => record.match(cell)?.join(unitSeparator)) : records;
  const separator = isAligned(delimiter) || delimiter === noDelimiter ? unitSeparator : delimiter;
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  const rows: string[][] = parser.parse(`${lines.join('\n')}\n`, 0, true).data;
  for (const cells of rows) for (let i = 0; i < cells.length; i++) cells[i] = cells[i].trim();
  return rows;
}
