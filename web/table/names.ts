import { classify, filledCells, type Row, type Sample, splitSample } from './sample.js';
import { isAligned } from './split.js';
import { bracketed, isUnit } from './words.js';

/** Splitting at spaces tears "time (s)" apart, and makes a cell of a leading "Data:". This mends such a row. */
export function asNames(row: Row, { delimiter }: Sample, width: number): Row {
  if (!isAligned(delimiter) || row.cells.length <= width) return row;
  const names: string[] = [];
  for (const { text } of row.cells) {
    if (names.length > 0 && /^[([]/.test(text)) names[names.length - 1] += ` ${text}`;
    else names.push(text);
  }
  if (names.length === width + 1 && /^[#%]$|:$/.test(names[0])) names.shift();
  // Any other long row is prose, and is kept whole so that it cannot pass for names.
  return { line: row.line, cells: (names.length === width ? names : [names.join(' ')]).map(classify) };
}

/** The cells of a comment line such as "# x y", which NumPy and gnuplot use as a header. */
export function namesInComment(sample: Sample, line: number, width: number): Row | undefined {
  const comment = sample.comments.get(line) ?? '';
  const [row] = splitSample(comment.replace(/^[#/]+/, ''), sample.delimiter, 1).rows;
  if (!row) return undefined;
  const hashIsName = isAligned(sample.delimiter) && row.cells.length === width - 1 && comment.startsWith('#  ');
  return asNames({ line, cells: hashIsName ? [classify('#'), ...row.cells] : row.cells }, sample, width);
}

/** Whether half or more of a row's words are units. One letter, such as V or m, is as likely to be a name. */
export function isUnitsRow(row: Row): boolean {
  if (filledCells(row).every((cell) => cell.text === '-')) return true;
  const cells = filledCells(row).filter((cell) => cell.kind !== 'missing');
  if (cells.some((cell) => cell.kind !== 'text' && cell.text !== '1')) return false;
  const units = cells.filter(({ kind, text }) => kind === 'text' && (isUnit(text) || bracketed(text) !== undefined));
  const clear = units.some(({ text }) => !/^[a-z]$/i.test(text));
  return clear ? 2 * units.length >= cells.length : 2 * units.length > cells.length;
}

export function unitIn(row: Row | undefined, column: number): string {
  const cell = row?.cells[column];
  return !cell || cell.kind === 'missing' ? '' : (bracketed(cell.text) ?? cell.text).replace(/^-$/, '');
}

/** Makes the names distinct and not empty, without changing the first use of any. */
export function distinctNames(written: readonly string[]): string[] {
  const tidy = written.map((name) => name.normalize().replace(/\s+/g, ' '));
  tidy[0] = tidy[0].replace(/^#(?=\p{L})/u, '');
  const taken = new Set(tidy);
  const lastSuffix = new Map<string, number>();
  return tidy.map((name, i) => {
    if (name && !lastSuffix.has(name)) {
      lastSuffix.set(name, 1);
      return name;
    }
    const base = name || `column${i + 1}`;
    let suffix = lastSuffix.get(name) ?? 1;
    let distinct = base;
    while (taken.has(distinct)) distinct = `${base}_${++suffix}`;
    if (name) lastSuffix.set(name, suffix);
    taken.add(distinct);
    return distinct;
  });
}
