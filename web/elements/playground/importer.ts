import { html, nothing, type TemplateResult } from 'lit';
import { readTable, type Table, type TableOptions } from 'polyreg/table';
import { datasetFrom, numericNames, pickedColumns } from '../data/columns.js';
import type { Dataset } from '../data/dataset.js';
import { controls, errorBox, select } from '../drawing/index.js';

type Format = Pick<TableOptions, 'decimal' | 'dateOrder' | 'encoding'>;

const found = [undefined, 'Automatic'] as const;
const formatMenus = [
  ['decimal', 'Decimal mark', [found, ['.', 'Point (1.5)'], [',', 'Comma (1,5)']]],
  ['dateOrder', 'Date order', [found, ['dmy', 'Day first'], ['mdy', 'Month first'], ['ymd', 'Year first']]],
  [
    'encoding',
    'Encoding',
    [
      [undefined, 'UTF-8'],
      ['windows-1252', 'Windows-1252'],
      ['utf-16le', 'UTF-16'],
    ],
  ],
] as const;

/** Takes the reader's own table, pasted, picked or dropped. A table that cannot be read leaves the last one in place. */
export class Importer {
  private source: string | Blob = '';
  private typed = '';
  private table: Table | undefined;
  private columns: { x?: string; y?: string } = {};
  private error: unknown;
  private request: AbortController | undefined;
  private readonly format: Format = {};
  private readonly onRead: (data: Dataset | undefined) => void;

  /** `onRead` is given the new data, or nothing when only the panel has changed. */
  constructor(onRead: (data: Dataset | undefined) => void) {
    this.onRead = onRead;
  }

  cancel(): void {
    this.request?.abort();
  }

  async read(source: string | Blob): Promise<void> {
    this.cancel();
    this.request = new AbortController();
    const { signal } = this.request;
    [this.source, this.error] = [source, undefined];
    if (typeof source === 'string') this.typed = source;
    if (source === '') return this.onRead(undefined);
    try {
      const { encoding, ...textFormat } = this.format;
      const table = await readTable(source, { ...textFormat, ...(source instanceof Blob && { encoding }), signal });
      if (signal.aborted) return;
      const kept = [this.columns.x, this.columns.y].every((name) => numericNames(table).includes(name ?? ''));
      const [x, y] = kept ? [this.columns.x, this.columns.y] : pickedColumns(table);
      this.table = table;
      this.pick({ x, y });
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.onRead(undefined);
    }
  }

  private pick(columns: Importer['columns']): void {
    this.columns = columns;
    this.onRead(this.table && datasetFrom(this.table, columns.x, columns.y));
  }

  draw(): TemplateResult {
    const names = this.table ? numericNames(this.table).map((name) => [name, name] as const) : [];
    const column = (axis: 'x' | 'y'): TemplateResult =>
      select({
        label: `Column for ${axis}`,
        value: this.columns[axis],
        options: names,
        onChange: (name) => this.pick({ ...this.columns, [axis]: name }),
      });
    const formats = formatMenus.map(([key, label, options]) => {
      const onChange = (value: unknown): void => {
        Object.assign(this.format, { [key]: value });
        this.read(this.source);
      };
      return select<unknown>({ label, value: this.format[key], options, onChange });
    });
    const onType = (event: Event): unknown => this.read((event.target as HTMLTextAreaElement).value);
    const onFile = (event: Event): unknown => this.read((event.target as HTMLInputElement).files?.[0] ?? '');
    const picker = html`<label class="control"><span class="caption">Or pick a file</span><input type="file" @change=${onFile}></label>`;
    return html`<div class="import"><label class="control">
        <span class="caption">Paste columns from a spreadsheet, or drop a CSV file on the plots. Nothing leaves your browser.</span>
        <textarea rows="4" spellcheck="false" placeholder="Paste here" .value=${this.typed} @input=${onType}></textarea>
      </label>
      ${controls(picker, ...(names.length > 1 ? [column('x'), column('y')] : []), ...formats)}</div>
      ${this.error ? errorBox(this.error) : nothing}`;
  }
}
