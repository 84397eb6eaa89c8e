import { html, nothing, type TemplateResult } from 'lit';
import { controls, formatCount, select, table } from 'polyreg/drawing';
import type { Session } from '../session.js';
import { cellText, clipped, counted, titleOf } from '../text.js';
import type { Overview, Reading } from '../types.js';
import { failureView } from './status.js';

type Choices<Name extends keyof Reading> = readonly (readonly [Reading[Name], string])[];

const previewColumns = 30;
const delimiters: Choices<'delimiter'> = [
  [',', 'Comma'],
  [';', 'Semicolon'],
  ['\t', 'Tab'],
  ['|', 'Bar'],
  [' ', 'Spaces'],
];
const decimals: Choices<'decimal'> = [
  ['.', 'Point: 1,234.5'],
  [',', 'Comma: 1.234,5'],
];
const dateOrders: Choices<'dateOrder'> = [
  ['dmy', 'Day first'],
  ['mdy', 'Month first'],
  ['ymd', 'Year first'],
];
const headers: Choices<'header'> = [
  [false, 'None'],
  ...Array.from({ length: 100 }, (_, i) => [i + 1, `Line ${i + 1}`] as const),
];
const encodings: Choices<'encoding'> = [
  ['windows-1252', 'Western'],
  ['utf-16le', 'UTF-16'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['macintosh', 'Mac Roman'],
  ['shift_jis', 'Japanese'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['euc-kr', 'Korean'],
];

function pickers(session: Session): unknown {
  const picker = <Name extends keyof Reading>(
    name: Name,
    label: string,
    choices: Choices<Name>,
    found?: Reading[Name],
  ): unknown => {
    const value = session.reading[name];
    const text = value === undefined ? choices.find(([choice]) => choice === found)?.[1].toLowerCase() : undefined;
    const unset = name === 'encoding' ? 'UTF-8' : text ? `Auto (${text})` : 'Auto';
    const onChange = (picked: Reading[Name] | undefined): void => session.reread({ [name]: picked });
    return select({ label, value, options: [[undefined, unset], ...choices], onChange });
  };
  const format = session.overview?.format;
  return controls(
    picker('header', 'Column names', headers, format?.header),
    picker('delimiter', 'Delimiter', delimiters, format?.delimiter),
    picker('decimal', 'Decimal mark', decimals),
    picker('dateOrder', 'Date order', dateOrders),
    picker('encoding', 'Encoding', encodings),
  );
}

function preview({ columns, firstRows }: Overview): TemplateResult {
  const shown = columns.slice(0, previewColumns);
  return table({
    caption: `First rows, as read${shown.length < columns.length ? ` (${shown.length} of the columns)` : ''}`,
    head: [
      'Line',
      ...shown.map((column) => html`${titleOf(column)}${column.kind === 'text' ? html` <i>text</i>` : nothing}`),
    ],
    rows: firstRows.map(({ line, cells }) => [line, ...shown.map((column, i) => cellText(column, cells[i]))]),
  });
}

export function problemTable({ problems, problemCount }: Overview, most: number): TemplateResult {
  const shown = problems.slice(0, most);
  const part = shown.length < problemCount ? ` (the first ${formatCount(shown.length)})` : '';
  return table({
    caption: `${counted(problemCount, 'cell')} not read${part}`,
    head: ['Line', 'Column', 'Text'],
    rows: shown.map(({ line, column, text }) => [line, clipped(column) || 'whole line', text || 'the line ends early']),
  });
}

/** How many of a table's problems are listed. They come a page at a time, which keeps each redraw short. */
const listed = new WeakMap<Overview, number>();

function problemsView(overview: Overview): unknown {
  if (overview.problemCount === 0) return nothing;
  const most = listed.get(overview) ?? 50;
  const more = html`<button type="button" @click=${() => listed.set(overview, most + 200)}>List more</button>`;
  return html`<div class="problems">
    ${problemTable(overview, most)}${overview.problems.length > most ? more : nothing}
    <p class="note">What is not read is left out, never taken as 0.</p>
  </div>`;
}

export function dataView(session: Session): TemplateResult {
  const { overview } = session;
  return html`<section class="data" aria-label="Data">
    ${pickers(session)}${failureView(session, 'read')}
    ${overview ? html`<div class="preview">${preview(overview)}</div>${problemsView(overview)}` : nothing}
  </section>`;
}
