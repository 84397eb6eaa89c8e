import type { Layout } from './layout.js';
import type { RecordHandler } from './records.js';
import type { RowStore } from './rows.js';
import { findCells, findWrappedCells, isAligned, noDelimiter, splitPlain } from './split.js';
import { isMissing, isTotalLabel } from './words.js';

/** Puts each record's cells in their columns, and reports what does not fit the layout. */
export class RowReader implements RecordHandler {
  private readonly bounds: number[] = [];
  /** The positions that have no column, and so must be empty. */
  private readonly gaps: number[];
  /** Where a row of totals has its label, if not in the first cell. */
  private readonly labelPosition: number;

  constructor(
    private readonly layout: Layout,
    private readonly store: RowStore,
  ) {
    const used = new Set(layout.columns.map(({ position }) => position));
    this.gaps = Array.from({ length: layout.width }, (_, position) => position).filter((i) => !used.has(i));
    this.labelPosition = layout.columns.find(({ kind }) => kind === 'text')?.position ?? 0;
  }

  plain(text: string, start: number, end: number, line: number): void {
    if (start === end || line < this.layout.firstLine) return;
    if (this.readQuickly(text, findCells(text, start, end, this.layout.delimiter, this.bounds)))
      this.store.commit(line);
    else this.cells(splitPlain(text.slice(start, end), this.layout.delimiter), line, false);
  }

  wrapped(text: string, start: number, end: number, line: number): boolean {
    const { delimiter, firstLine } = this.layout;
    const read =
      line >= firstLine && this.readQuickly(text, findWrappedCells(text, start, end, delimiter, this.bounds));
    if (read) this.store.commit(line);
    return read;
  }

  /** The common case: a complete line whose numbers and dates are plainly written or empty. */
  private readQuickly(text: string, cellCount: number): boolean {
    const { bounds, store, gaps } = this;
    const { columns, width } = this.layout;
    if (cellCount !== width) return false;
    for (let i = 0; i < gaps.length; i++) if (bounds[2 * gaps[i]] !== bounds[2 * gaps[i] + 1]) return false;
    let filled = false;
    for (let i = 0; i < columns.length; i++) {
      const { position, reader } = columns[i];
      let from = bounds[2 * position];
      let to = bounds[2 * position + 1];
      while (from < to && text.charCodeAt(from) === 32) from++;
      while (from < to && text.charCodeAt(to - 1) === 32) to--;
      if (reader) {
        const value = from < to ? reader.quick(text, from, to) : NaN;
        if (from < to && Number.isNaN(value)) return false;
        store.values[i][store.size] = value;
        filled ||= from < to;
      } else {
        const cell = text.slice(from, to).trim();
        if (position === this.labelPosition && isTotalLabel(cell)) return false;
        store.texts[i][store.size] = cell;
        filled ||= cell !== '';
      }
    }
    return filled;
  }

  cells(cells: string[], line: number, stray: boolean): void {
    const { store } = this;
    const { columns, delimiter, firstLine } = this.layout;
    if (line < firstLine || cells.every((cell) => cell === '')) return;
    if (!this.isRow(cells)) {
      store.report(line, '', cells.join(delimiter === noDelimiter ? '' : delimiter));
      return;
    }
    let cutShort = false;
    for (let i = 0; i < columns.length; i++) {
      const { position, name, reader } = columns[i];
      const cell = position < cells.length ? cells[position] : '';
      if (!reader) {
        store.texts[i][store.size] = cell;
        if (stray && cell.startsWith('"') && cell.split('"').length % 2 === 0) store.report(line, name, cell);
        continue;
      }
      let value = reader.quick(cell, 0, cell.length);
      if (Number.isNaN(value) && !isMissing(cell)) {
        value = reader.careful(cell);
        if (Number.isNaN(value)) store.report(line, name, cell);
      } else if (position >= cells.length && !cutShort) {
        cutShort = true;
        store.report(line, name, '');
      }
      store.values[i][store.size] = value;
    }
    store.commit(line);
  }

  /** False for totals, notes, and lines whose cells cannot be matched to the columns with certainty. */
  private isRow(cells: readonly string[]): boolean {
    const { width, delimiter, dropsTotals, columns } = this.layout;
    if (dropsTotals && (isTotalLabel(cells[0]) || isTotalLabel(cells[this.labelPosition] ?? ''))) return false;
    for (let i = width; i < cells.length; i++) if (cells[i] !== '') return false;
    for (const position of this.gaps) if (cells[position]) return false;
    if (cells.length >= width) return true;
    // Between spaces, an empty cell leaves no trace of where it was.
    if (isAligned(delimiter)) return false;
    // A scrap of a very wide line would take far more memory than its text.
    if (16 * cells.length < width) return false;
    return cells.length > 1 || !Number.isNaN(columns[0].reader?.careful(cells[0]) ?? NaN);
  }
}
