import { html } from 'lit';
import { fit } from 'polyreg';
import { plot, readouts, rule, segments, table } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { dataPoints, degreeSlider, powerName } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { cubic, dotProducts } from './example.js';

const maxDegree = 5;

export class OrthogonalResiduals extends LessonFigure {
  degree = 2;

  protected draw(): unknown {
    const { x, y } = cubic;
    const model = fit(x, y, { degree: this.degree });
    const { residuals } = model.diagnostics(x, y);
    const rows = dotProducts(cubic, model.coefficients, maxDegree).map((dot, power) =>
      power <= this.degree
        ? [powerName(power), 'yes', html`<b class="fit">${fixed(dot, 3)}</b>`]
        : [powerName(power), 'no', fixed(dot, 3)],
    );
    return pair(
      plot({
        x: { label: 'x', domain: [-3.2, 3.2] },
        y: { label: 'Residual', domain: [-9, 9] },
        summary: `The residuals of the degree-${this.degree} fit, whose RMSE is ${fixed(model.rmse)}.`,
        marks: [
          rule({ y: 0, role: 'fit', width: 2 }),
          segments({ x1: x, x2: x, y1: x.map(() => 0), y2: residuals, opacity: 0.6 }),
          dataPoints({ x, y: residuals }),
        ],
      }),
      table({ caption: 'The residuals against each column', head: ['Column', 'In the model', 'Dot product'], rows }),
      [degreeSlider(this, 0, maxDegree)],
      readouts({ label: 'RMSE', value: fixed(model.rmse), role: 'fit' }),
    );
  }
}
