import { html, nothing, type TemplateResult } from 'lit';
import { formatCount } from './format.js';
import type { Layout, Series } from './frame.js';
import { valueText } from './scales.js';

const mostRows = 200;

export interface TableOptions {
  caption: string;
  head: readonly unknown[];
  rows: readonly (readonly unknown[])[];
}

/** A table that scrolls within its own box. Cells are text or templates. */
export function table({ caption, head, rows }: TableOptions): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${caption}><table>
    <caption>${caption}</caption>
    <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** A mark's values; of a long series, rows at even steps. */
export function seriesTable({ name, x, columns }: Series, { xAxis, yAxis }: Layout): unknown {
  if (x.length === 0) return nothing;
  const stride = Math.ceil(x.length / mostRows);
  const indices = Array.from({ length: Math.ceil(x.length / stride) }, (_, row) => row * stride);
  return table({
    caption: stride > 1 ? `${name} (${indices.length} of ${formatCount(x.length)} rows)` : name,
    head: [xAxis.label, ...Object.keys(columns).map((heading) => heading || yAxis.label)],
    rows: indices.map((i) => [valueText(xAxis, x[i]), ...Object.values(columns).map((y) => valueText(yAxis, y[i]))]),
  });
}
