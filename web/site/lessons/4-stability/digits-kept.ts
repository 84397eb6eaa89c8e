import { type CSSResultGroup, css, html } from 'lit';
import type { Basis } from 'polyreg';
import { curve, extent, formatNumber, padded, plot, points, select, slider, table } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { degreeSlider, set } from '../shared/parts.js';
import { bases, gradeOf, Trial, widest, years } from './example.js';

/** The stops of the centre slider, out to a time in Unix seconds. */
const centres = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1.8e9];

function digitBar(digits: number): unknown {
  return html`<span class="digits ${digits < 6 ? 'danger' : 'fit'}">
    <b>${digits}</b><svg aria-hidden="true"><rect width="${(100 * digits) / 16}%" height="100%" /></svg>
  </span>`;
}

export class DigitsKept extends LessonFigure {
  static override styles: CSSResultGroup = [
    LessonFigure.styles,
    css`
      th, td { padding: 5px 0 5px 8px; text-align: left; vertical-align: bottom; }
      td { white-space: nowrap; }
      th:nth-child(n + 3) { width: 26%; }
      .own { display: grid; grid-template-columns: 1fr 26%; margin: 8px 0 0; font-weight: 600; }
      .own .digits { padding-left: 8px; }
      .digits { display: flex; align-items: center; gap: 5px; }
      .digits b { flex: 0 0 18px; text-align: right; }
      .digits svg { flex: 1; width: 0; height: 9px; border-radius: 2px; background: var(--_surface); fill: currentColor; }
    `,
  ];
  centre = years.centre;
  span = years.width;
  degree = years.degree;
  basis: Basis = 'raw';

  protected draw(): unknown {
    const { centre, span, degree, basis } = this;
    const trial = new Trial({ centre, width: span, degree });
    const { x, y } = trial;
    const rows = bases.map(([own, name]) => {
      const condition = trial.condition(own);
      return [
        own === basis ? html`<b>${name}</b>` : name,
        gradeOf(condition) === 'singular' ? html`<span class="danger">singular</span>` : formatNumber(condition, 2),
        digitBar(trial.digits(trial.byTextbook(own, 'normal-equations'))),
        digitBar(trial.digits(trial.byTextbook(own, 'qr'))),
      ];
    });
    const [normal, qr] = [trial.byTextbook(basis, 'normal-equations'), trial.byTextbook(basis, 'qr')];
    return pair(
      plot({
        x: { label: 'x', domain: padded(extent(x), 0.02), format: (value) => String(Number(value.toPrecision(13))) },
        y: { label: 'y', domain: [-1.6, 1.6] },
        height: (width) => Math.min(0.75 * width, 340),
        summary: `In the ${basis} basis the normal equations keep ${trial.digits(normal)} digits, and QR keeps ${trial.digits(qr)}.`,
        marks: [
          points({ x, y, name: 'Data', radius: 3 }),
          curve({ x, y: qr, label: 'QR', width: 1.75 }),
          curve({ x, y: normal, label: this.width < 700 ? 'normal' : 'normal equations', role: 'extra' }),
        ],
      }),
      html`${table({ caption: 'Correct digits, out of 16', head: ['Basis', 'κ', 'Normal equations', 'QR'], rows })}
        <p class="own"><span>This library’s <code>fit</code>, on raw x</span>${digitBar(trial.digits(trial.byFit()))}</p>`,
      [
        slider({
          label: 'Centre of x',
          min: 0,
          max: centres.length - 1,
          value: centres.indexOf(centre),
          format: (stop) => formatNumber(centres[stop]),
          onChange: (stop) => set(this, 'centre')(centres[stop]),
        }),
        slider({ label: 'Width of x', min: 1, max: widest, log: true, value: span, onChange: set(this, 'span') }),
        degreeSlider(this, 1, 12),
        select({ label: 'Basis drawn', options: bases, value: basis, onChange: set(this, 'basis') }),
      ],
    );
  }
}
