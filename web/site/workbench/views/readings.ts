import { html, nothing, type TemplateResult } from 'lit';
import type { Interval } from 'polyreg';
import { attempt, controls } from 'polyreg/drawing';
import { cellText, clipped, estimateText, percent, titleOf, typedNumber } from '../text.js';
import type { ColumnInfo, Outcome } from '../types.js';
import { field, hint, modelFrom } from './parts.js';

const halfWidth = ({ lower, upper }: Interval): number => (upper - lower) / 2;

function estimate(column: ColumnInfo, value: number, intervals: [string, Interval][]): TemplateResult {
  const text = (number: number): string => estimateText(column, number, halfWidth(intervals[0][1]));
  const range = ([name, { lower, upper }]: [string, Interval]): unknown =>
    Number.isNaN(lower) ? nothing : html`<span>${name}: ${text(lower)} to ${text(upper)}</span>`;
  return html`<p class="estimate"><b>${clipped(column.name)} = ${text(value)} ${column.unit}</b> ${intervals.map(range)}</p>`;
}

/** Reads y from x and x from y, as the reader types. */
export class ReadingsView {
  private readonly typed = new Map<string, string>();

  private textOf({ name, kind }: ColumnInfo): string {
    return this.typed.get(`${kind} ${name}`) ?? '';
  }

  private valueOf(column: ColumnInfo): number {
    const text = this.textOf(column);
    return column.kind === 'date' ? Date.parse(`${text}Z`) : typedNumber(text);
  }

  private fieldFor(column: ColumnInfo, prefix = ''): TemplateResult {
    return field({
      label: prefix + titleOf(column),
      value: this.textOf(column),
      type: column.kind === 'date' ? 'datetime-local' : 'text',
      onInput: (text) => this.typed.set(`${column.kind} ${column.name}`, text),
    });
  }

  private forward({ inputs, output, modelJson, newReading, settings: { level } }: Outcome): unknown {
    if (inputs.some((input) => this.textOf(input).trim() === ''))
      return hint(`Type ${inputs.length > 1 ? 'every input' : 'a value'} to read the curve there.`);
    const model = modelFrom(modelJson);
    const values = inputs.map((input) => this.valueOf(input));
    const point = values.length === 1 ? values[0] : values;
    const confidence = model.interval(point as number, { level });
    const prediction = model.interval(point as number, { level, kind: 'prediction', ...newReading });
    const outside = inputs.filter((_, i) => values[i] < model.domain[i][0] || values[i] > model.domain[i][1]);
    const caution = `Outside the data in ${outside.map(({ name }) => clipped(name)).join(', ')}: a polynomial soon goes wrong there.`;
    return html`${estimate(output, confidence.y, [
      [`${percent(level)} for the curve`, confidence],
      [`${percent(level)} for a new reading`, prediction],
    ])}${outside.length > 0 ? html`<p class="warning">${caution}</p>` : nothing}`;
  }

  private backward({ inputs: [input], output, modelJson, newReading, settings: { level } }: Outcome): unknown {
    if (this.textOf(output).trim() === '') return hint('Type a measured value to find where the curve reaches it.');
    const model = modelFrom(modelJson);
    const roots = model.solve(this.valueOf(output), { level, ...newReading });
    const [from, to] = model.domain[0].map((end) => cellText(input, end));
    if (roots.length === 0) return hint(`The curve does not reach that value within the data, from ${from} to ${to}.`);
    return roots.map((root) => estimate(input, root.x, [[`${percent(level)} interval`, root]]));
  }

  draw(outcome: Outcome): TemplateResult {
    const { inputs, output } = outcome;
    const card = (title: string, fields: unknown[], answer: () => unknown): TemplateResult =>
      html`<div class="card" role="group" aria-label=${title}>
        <h3>${title}</h3>${controls(...fields)}<div aria-live="polite">${attempt(answer)}</div>
      </div>`;
    return html`<div class="panels">
      ${card(
        'y from x',
        inputs.map((input) => this.fieldFor(input)),
        () => this.forward(outcome),
      )}
      ${inputs.length === 1 ? card('x from y', [this.fieldFor(output, 'Measured ')], () => this.backward(outcome)) : nothing}
    </div>`;
  }
}
