import { Model } from 'polyreg';
import { band, cars, evenly, note, plot, points, readouts, rule, slider } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { dataPoints, modelCurve, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { physical, stops } from './example.js';

const { model } = physical;
const reaction = Model.fromCoefficients(model.coefficients.slice(0, 2));
const x = evenly([0, 27]);

export class ReactionAndBraking extends LessonFigure {
  speed = 21;

  protected draw(): unknown {
    const { speed } = this;
    const [total, reacting] = [model.predict(speed), reaction.predict(speed)];
    const feet = (distance: number): string => `${fixed(distance, 1)} ft`;
    return beside(
      plot({
        x: { label: cars.xLabel, domain: [0, 27] },
        y: { label: cars.yLabel, domain: [0, 125] },
        data: model.domain[0],
        summary: `At ${speed} mph a stop takes ${feet(total)}, of which ${feet(reacting)} pass before the brakes act.`,
        marks: [
          band({ x, lower: x.map(() => 0), upper: reaction.predict(x), role: 'extra', name: 'Reaction', opacity: 0.2 }),
          band({ x, lower: reaction.predict(x), upper: model.predict(x), name: 'Braking' }),
          rule({ x: speed }),
          dataPoints(stops),
          modelCurve(reaction, { role: 'extra', width: 1.5 }),
          modelCurve(model, { name: 'Physical model' }),
          points({ x: [speed], y: [total], role: 'fit', radius: 6 }),
          note({ x: 24, y: 8, text: 'reaction', role: 'extra' }),
          note({ x: 24, y: 38, text: 'braking', role: 'fit' }),
        ],
      }),
      [slider({ label: cars.xLabel, min: 0, max: 27, value: speed, onChange: set(this, 'speed') })],
      readouts(
        { label: 'Reaction', value: feet(reacting), role: 'extra' },
        { label: 'Braking', value: feet(total - reacting), role: 'fit' },
        { label: 'Total', value: feet(total) },
      ),
    );
  }
}
