import { Model } from 'polyreg';
import { plot, readouts, toggle } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { axes, coefficientSliders, dataPoints, modelCurve, residualSticks, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { parabola } from '../shared/samples.js';
import { best } from './example.js';

export class FitByHand extends LessonFigure {
  coefficients = [4, 0.5, 0.2];
  revealed = false;

  protected draw(): unknown {
    const yours = Model.fromCoefficients(this.coefficients);
    const rmse = fixed(yours.score(parabola.x, parabola.y).rmse, 3);
    return beside(
      plot({
        ...axes([-3.2, 3.2], [0, 12]),
        data: best.domain[0],
        summary: `${best.n} points in a U shape. Your parabola misses them with an RMSE of ${rmse}.`,
        marks: [
          residualSticks(parabola, yours),
          dataPoints(parabola),
          modelCurve(yours, { role: 'extra', label: 'your curve' }),
          this.revealed && modelCurve(best, { label: 'best fit' }),
        ],
      }),
      [
        ...coefficientSliders(
          this.coefficients,
          [
            [-1, 6],
            [-2, 2],
            [-0.5, 1.5],
          ],
          0.01,
        ),
        toggle({ label: 'Reveal the best fit', value: this.revealed, onChange: set(this, 'revealed') }),
      ],
      readouts(
        { label: 'Your RMSE', value: rmse, role: 'extra' },
        { label: 'Best RMSE', value: this.revealed ? fixed(best.rmse, 3) : '?', role: 'fit' },
        {
          label: 'Best coefficients',
          value: this.revealed ? best.coefficients.map((value) => fixed(value)).join(', ') : '?',
          role: 'fit',
        },
      ),
    );
  }
}
