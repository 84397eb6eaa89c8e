import { curve, plot, points, readouts, slider } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { axes, modelCurve, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { best } from './example.js';

export class LocalSlope extends LessonFigure {
  at = 2;

  protected draw(): unknown {
    const { at } = this;
    const [height, slope] = [best.predict(at), best.slope(at)];
    const ends = { x: [at - 1.2, at + 1.2], y: [height - 1.2 * slope, height + 1.2 * slope] };
    return beside(
      plot({
        ...axes([-3.2, 3.2], [0, 12]),
        height: 280,
        data: best.domain[0],
        summary: `The fitted parabola and its tangent. At x = ${fixed(at, 1)} the slope is ${fixed(slope)}.`,
        marks: [
          curve({ ...ends, role: 'extra', label: 'tangent', solid: true, glide: false }),
          modelCurve(best),
          points({ x: [at], y: [height], role: 'extra', radius: 6 }),
        ],
      }),
      [slider({ label: 'Position x', min: -3, max: 3, step: 0.1, value: at, onChange: set(this, 'at') })],
      readouts(
        { label: 'Slope here', value: fixed(slope), role: 'extra' },
        { label: 'Coefficient β₁', value: fixed(best.coefficients[1]) },
      ),
    );
  }
}
