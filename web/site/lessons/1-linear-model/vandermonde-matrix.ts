import { type CSSResultGroup, css, html } from 'lit';
import { expand, fit, type Model, PolyregError } from 'polyreg';
import { clamp, extent, plot, points, readouts, slider, table } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { integers } from '../shared/lists.js';
import { axes, dataPoints, degreeSlider, modelCurve, powerName, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';

export class VandermondeMatrix extends LessonFigure {
  static override styles: CSSResultGroup = [
    LessonFigure.styles,
    css`
      td { padding-block: 7px; }
      td:has(.entry) { background: var(--_surface); padding-right: 8px; }
      th:not(:last-child) { padding-right: 8px; }
      th { white-space: nowrap; }
      .extra { font-weight: 700; }
    `,
  ];
  degree = 2;
  private marked = 3;
  private readonly placed = { x: [-2, -1, 0.5, 1.5, 3], y: [4, 1.5, 2.5, 1.8, 5] };

  private matrix(x: number[], model: Model | undefined): unknown {
    const { values, columnCount } = expand(x, { degree: this.degree });
    const fitted = model?.predict(x);
    const rows = x.map((_, i) => [
      ...Array.from(
        values.subarray(i * columnCount, (i + 1) * columnCount),
        (value, j) =>
          html`<span class="entry ${i === this.marked ? 'extra' : ''}">${fixed(value, Math.min(j, 2))}</span>`,
      ),
      html`<span class="fit">${fitted ? fixed(fitted[i]) : '–'}</span>`,
    ]);
    const head = [...integers(0, this.degree).map(powerName), html`<span class="fit">Φβ</span>`];
    return table({ caption: `The matrix Φ, ${x.length} by ${columnCount}, and the predictions`, head, rows });
  }

  protected draw(): unknown {
    const { placed, marked, degree } = this;
    // Tenths keep the matrix readable, and let two points meet exactly.
    const [x, y] = [placed.x.map((value) => Math.round(value * 10) / 10), placed.y];
    let [model, refusal]: [Model?, string?] = [];
    try {
      model = fit(x, y, { degree });
    } catch (error) {
      if (!(error instanceof PolyregError)) throw error;
      refusal = error.message;
    }
    const onMove = (i: number, across: number, up: number): void => {
      [this.marked, placed.x[i], placed.y[i]] = [i, clamp(across, [-3, 3]), up];
    };
    const label = 'x of the marked point';
    return pair(
      plot({
        ...axes([-3.3, 3.3], [-1, 7]),
        data: extent(x),
        summary: `Five points that you can move. ${refusal ?? `The fit is ${model?.equation()}.`}`,
        marks: [
          model && modelCurve(model),
          dataPoints({ x, y }),
          points({ x: [x[marked]], y: [y[marked]], role: 'extra', shape: 'ring', radius: 7 }),
        ],
        edit: { ...placed, onMove },
      }),
      html`${this.matrix(x, model)}${
        model
          ? readouts({
              label: 'Coefficients β',
              value: model.coefficients.map((b) => fixed(b)).join(', '),
              role: 'fit',
            })
          : html`<p class="error" role="status">${refusal}</p>`
      }`,
      [
        degreeSlider(this, 0, 4),
        slider({ label, min: -3, max: 3, step: 0.1, value: x[marked], onChange: set(placed.x, marked) }),
      ],
    );
  }
}
