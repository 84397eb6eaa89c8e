import { type CSSResultGroup, css, html } from 'lit';
import { termCount } from 'polyreg';
import { formatCount, readouts, slider, table, toggle } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { integers } from '../shared/lists.js';
import { set } from '../shared/parts.js';

const inputCounts = [1, 2, 3, 5, 10, 20, 50];
const degrees = integers(1, 5);

export class TermCount extends LessonFigure {
  static override styles: CSSResultGroup = [
    LessonFigure.styles,
    css`
      th, td { padding: 6px 8px 6px 4px; }
      td:has(.ample), .key .ample { background: color-mix(in srgb, var(--_fit) 18%, transparent); }
      .ample { font-weight: 700; }
      s { color: var(--_muted); }
      .key span { padding: 1px 4px; color: var(--_text); }
    `,
  ];
  rows = 1000;
  interactions = true;

  protected draw(): unknown {
    const { rows, interactions } = this;
    const counts = inputCounts.map((inputs) => degrees.map((degree) => termCount(inputs, degree, { interactions })));
    const cell = (count: number): unknown =>
      count > rows
        ? html`<s>${formatCount(count)}</s><span class="unseen">, too many</span>`
        : html`<span class=${10 * count <= rows ? 'ample' : ''}>${formatCount(count)}</span>`;
    return beside(
      html`${table({
        caption: `Terms ${interactions ? 'with interactions' : 'with each input alone'}`,
        head: ['Inputs', ...degrees.map((degree) => html`<i>d</i> = ${degree}`)],
        rows: counts.map((line, i) => [inputCounts[i], ...line.map(cell)]),
      })}
      <p class="note key"><span class="ample">Shaded</span> has ten rows for each term. <s>Struck out</s> has fewer rows than terms.</p>`,
      [
        slider({ label: 'Rows of data', min: 10, max: 1e6, log: true, value: rows, onChange: set(this, 'rows') }),
        toggle({ label: 'Interactions', value: interactions, onChange: set(this, 'interactions') }),
      ],
      readouts({ label: 'Models out of reach', value: counts.flat().filter((count) => count > rows).length }),
    );
  }
}
