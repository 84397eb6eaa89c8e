import { lineTooLong, maxLineLength } from './limits.js';
import { scanQuoted } from './quotes.js';
import { indexFrom, splitPlain, splitQuoted } from './split.js';

export interface RecordHandler {
  /** A line with no quoting, left in place so that its cells need not be copied. */
  plain(text: string, start: number, end: number, line: number): void;
  /** A chance to read a line with quotes in place too. False leaves it to be split. */
  wrapped?(text: string, start: number, end: number, line: number): boolean;
  /** `stray` says that the line's quotes do not pair up, so that they are left in the cells. */
  cells(cells: string[], line: number, stray: boolean): void;
  comment?(text: string, line: number): void;
}

/** Remarks, code fences and the rule under a header. #N/A and #ff0000 are cells. */
const comment = /^(?:#{1,3}(?: |$)|\/\/ |```|(?=.*(?:----|===|\|:?---| --- ))[-=+|: ]+$)/;
const commentOpeners = new Uint8Array(128);
for (const opener of '#/`-=+|') commentOpeners[opener.charCodeAt(0)] = 1;

function isComment(text: string, start: number, end: number): boolean {
  if (commentOpeners[text.charCodeAt(start)] !== 1) return false;
  // Spares the pattern the many lines that start with a negative number.
  const second = text.charCodeAt(start + 1);
  return !(second >= 46 && second <= 57 && second !== 47) && comment.test(text.slice(start, end));
}

/** Cuts text into records at any line end, in the same way wherever the chunks split. */
export class RecordScanner {
  private pending = '';
  private retryAt = 0;
  private line = 1;
  private quotedRecords: string[] = [];
  private quotedLines: number[] = [];

  constructor(
    private readonly delimiter: string,
    private readonly handler: RecordHandler,
    private readonly firstLine = 1,
  ) {}

  push(chunk: string, last: boolean): void {
    if (this.pending.length + chunk.length < this.retryAt && !last) {
      this.pending += chunk;
      return;
    }
    // Joining makes one flat string. After +, each character read would go through a further pointer.
    const text = [this.pending, chunk].join('');
    this.pending = text.slice(this.scan(text, last));
    this.flushQuoted();
    // A long unfinished record is scanned again only once it has doubled, which keeps the work linear.
    this.retryAt = this.pending.length > 1024 ? 2 * this.pending.length : 0;
  }

  /** Hands over each complete record, and returns where the rest starts. */
  private scan(text: string, last: boolean): number {
    let [nextFeed, nextReturn, nextQuote] = [-1, -1, -1];
    let start = 0;
    while (start < text.length) {
      if (nextFeed < start) nextFeed = indexFrom(text, '\n', start);
      if (nextReturn < start) nextReturn = indexFrom(text, '\r', start);
      if (nextQuote < start) nextQuote = indexFrom(text, '"', start);
      const lineEnd = Math.min(nextFeed, nextReturn);
      const skipped = this.line < this.firstLine;
      const remark = !skipped && isComment(text, start, lineEnd);
      const hasQuote = nextQuote < lineEnd && !skipped && !remark;
      const done = hasQuote && this.readInPlace(text, start, lineEnd);
      const quoted = hasQuote && !done ? scanQuoted(text, start, this.delimiter) : undefined;
      const end = typeof quoted === 'object' ? quoted.end : lineEnd;
      const reach = quoted === 'open' ? text.length : end;
      if (reach - start > maxLineLength) throw lineTooLong(this.line);
      // A final carriage return may be the first half of a pair.
      if (!last && (reach === text.length || (end === text.length - 1 && text.charCodeAt(end) === 13))) break;

      if (typeof quoted === 'object') {
        this.quotedRecords.push(quoted.record);
        this.quotedLines.push(this.line);
        this.line += quoted.breaks;
      } else if (!skipped && !done) {
        this.flushQuoted();
        if (remark) this.handler.comment?.(text.slice(start, end), this.line);
        else if (quoted) this.handler.cells(splitPlain(text.slice(start, end), this.delimiter), this.line, true);
        else this.handler.plain(text, start, end, this.line);
      }
      this.line++;
      start = end + (text.charCodeAt(end) === 13 && text.charCodeAt(end + 1) === 10 ? 2 : 1);
    }
    return start;
  }

  /** Only for a line that has surely ended, and that no earlier record is waiting behind. */
  private readInPlace(text: string, start: number, end: number): boolean {
    const ready = end < text.length - 1 && end - start <= maxLineLength && this.quotedLines.length === 0;
    return ready && this.handler.wrapped?.(text, start, end, this.line) === true;
  }

  /** PapaParse is given a run of records at once, since each call has a fixed cost. */
  private flushQuoted(): void {
    if (this.quotedLines.length === 0) return;
    const rows = splitQuoted(this.quotedRecords, this.delimiter);
    for (let i = 0; i < rows.length; i++) this.handler.cells(rows[i], this.quotedLines[i], false);
    this.quotedRecords = [];
    this.quotedLines = [];
  }
}
