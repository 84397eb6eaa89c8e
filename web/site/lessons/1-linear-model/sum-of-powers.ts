import { fit, Model, sampleData } from 'polyreg';
import { plot, readouts } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { axes, dataPoints, degreeSlider, modelCurve, powerName } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';

const sample = sampleData('cubic');
const frame = axes([-3.2, 3.2], [-12, 12]);

export class SumOfPowers extends LessonFigure {
  degree = 3;

  protected draw(): unknown {
    const model = fit(sample.x, sample.y, { degree: this.degree });
    const terms = model.coefficients.map((amount, power) => {
      const term = Model.fromCoefficients([...Array(power).fill(0), amount]);
      const label = `${fixed(amount, power > 3 ? 3 : 2)} ${power ? powerName(power) : ''}`.trim();
      const newest = power === this.degree;
      return modelCurve(term, { label, role: newest ? 'extra' : 'neutral', width: newest ? 2.25 : 1.5 });
    });
    return pair(
      plot({
        ...frame,
        y: { ...frame.y, label: 'Each term' },
        summary: `The ${terms.length} terms of the fit, drawn separately.`,
        marks: terms,
      }),
      plot({
        ...frame,
        y: { ...frame.y, label: 'Their sum, y' },
        data: model.domain[0],
        summary: `Points in an S shape, and the sum of the terms: ${model.equation()}.`,
        marks: [dataPoints(sample), modelCurve(model)],
      }),
      [degreeSlider(this, 0, 5)],
      readouts({ label: 'Terms', value: terms.length }, { label: 'RMSE', value: fixed(model.rmse, 3), role: 'fit' }),
    );
  }
}
