import { fit } from 'polyreg';
import { curve, formatNumber, memo, plot, readouts, rule } from 'polyreg/drawing';
import { pair } from '../shared/lesson-figure.js';
import { integers } from '../shared/lists.js';
import { axes, dataPoints, degreeSlider, modelCurve } from '../shared/parts.js';
import { race } from './example.js';
import { Recording, Replay } from './replay.js';

const runners = [
  { basis: 'raw', role: 'neutral' },
  { basis: 'scaled', role: 'extra' },
  { basis: 'orthogonal', role: 'descent' },
] as const;

const run = memo((degree: number) =>
  runners.map((runner) => ({
    ...runner,
    recording: new Recording(race, { degree, basis: runner.basis, seed: 1 }, race.steps),
  })),
);

export class BasisRace extends Replay {
  protected readonly lastStep = race.steps;
  protected readonly stepsPerSecond = 30;
  protected time = race.steps;
  degree = race.degree;

  protected draw(): unknown {
    const { step, degree } = this;
    const exact = fit(race.x, race.y, { degree });
    const field = run(degree);
    const { optimalLoss } = field[0].recording.descent;
    const steps = integers(0, step);
    const losses = field.map(({ basis, role, recording }) => ({
      label: basis,
      role,
      value: formatNumber(recording.moments[step].loss, 3),
    }));
    return pair(
      plot({
        ...axes([-0.2, 10.2], [-1.6, 1.6]),
        data: exact.domain[0],
        summary: `The exact fit, and the curves of three descents after ${step} steps.`,
        marks: [
          dataPoints(race),
          modelCurve(exact, { label: 'exact fit', width: 5, opacity: 0.5 }),
          ...field.map(({ basis, role, recording }) => modelCurve(recording.curveAt(step), { role, label: basis })),
        ],
      }),
      plot({
        x: { label: 'Step', domain: [0, race.steps] },
        y: { label: 'Loss', type: 'log', domain: [0.008, 0.5] },
        summary: `Loss against step. It is now ${losses.map(({ label, value }) => `${value} for ${label}`).join(', ')}.`,
        marks: [
          rule({ y: optimalLoss, role: 'fit', label: 'least loss', width: 1.5 }),
          ...field.map(({ basis, role, recording }) =>
            curve({ x: steps, y: steps.map((k) => recording.moments[k].loss), role, label: basis, glide: false }),
          ),
        ],
      }),
      [...this.timeline(), degreeSlider(this, 1, 9)],
      readouts(...losses, { label: 'least loss', value: formatNumber(optimalLoss, 3), role: 'fit' }),
    );
  }
}
