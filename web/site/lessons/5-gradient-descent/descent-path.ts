import { html } from 'lit';
import { type Basis, Descent, fit } from 'polyreg';
import {
  choice,
  contours,
  curve,
  type Domain,
  evenly,
  formatNumber,
  memo,
  note,
  plot,
  points,
  readouts,
  slider,
} from 'polyreg/drawing';
import { pair } from '../shared/lesson-figure.js';
import { axes, dataPoints, modelCurve, set } from '../shared/parts.js';
import { nearLine } from './example.js';
import { Recording, Replay } from './replay.js';

const [across, up]: Domain[] = [
  [-1, 6],
  [-1.4, 3.2],
];
const exact = fit(nearLine.x, nearLine.y, { degree: 1 });
/** Equal scales on both axes, so that the path meets each contour at a right angle. */
const height = (width: number): number => 70 + ((width - 44) * (up[1] - up[0])) / (across[1] - across[0]);

const landscape = memo((basis: Basis) => {
  const descent = new Descent(nearLine.x, nearLine.y, { degree: 1, basis });
  // The root of the excess loss is a cone, so even levels give evenly spaced rings.
  const depth = (b0: number, b1: number): number =>
    -Math.sqrt(Math.abs(descent.lossAt([b0, b1]) - descent.optimalLoss));
  const values = [...evenly(up, 70)].flatMap((b1) => [...evenly(across, 70)].map((b0) => depth(b0, b1)));
  return contours({ values, levels: [...evenly([-5.2, -0.25], 12)] });
});

const run = memo(
  (basis: Basis, learningRate: number, steps: number) =>
    new Recording(nearLine, { degree: 1, basis, learningRate, batchSize: 'full', schedule: 'constant' }, steps),
);

export class DescentPath extends Replay {
  protected readonly lastStep = 60;
  protected readonly stepsPerSecond = 8;
  protected time = 20;
  basis: Basis = 'raw';
  rate = 0.29;

  protected draw(): unknown {
    const { basis, rate, step } = this;
    const recording = run(basis, rate, this.lastStep);
    const { optimalParameters, optimalLoss, largestStableRate } = recording.descent;
    const [x, y] = [0, 1].map((j) => recording.moments.slice(0, step + 1).map(({ parameters }) => parameters[j]));
    const loss = formatNumber(recording.moments[step].loss, 3);
    const options = [
      ['raw', 'raw'],
      ['standardized', 'standardized'],
    ] as const;
    return html`${pair(
      plot({
        x: { label: 'Constant β₀', domain: across },
        y: { label: 'Slope β₁', domain: up },
        height,
        summary: `Contours of the loss, and the path of ${step} steps from zero. The loss is now ${loss}.`,
        marks: [
          landscape(basis),
          curve({ x, y, role: 'descent', name: 'Path', solid: true, glide: false, width: 1.5 }),
          points({ x, y, role: 'descent', shape: 'dot', radius: 2.25 }),
          points({ x: [optimalParameters[0]], y: [optimalParameters[1]], role: 'fit', radius: 5, label: 'exact fit' }),
          points({ x: [x[step]], y: [y[step]], role: 'descent', radius: 6 }),
          note({ x: 0, y: 0, text: 'start', role: 'descent' }),
        ],
      }),
      plot({
        ...axes([-0.2, 4.2], [0, 8]),
        height,
        data: exact.domain[0],
        summary: `The points, the exact line, and the descent's line after ${step} steps.`,
        marks: [
          dataPoints(nearLine),
          modelCurve(exact, { label: 'exact fit' }),
          modelCurve(recording.curveAt(step), { role: 'descent', label: 'descent' }),
        ],
      }),
      [
        ...this.timeline(),
        slider({
          label: 'Learning rate',
          min: 0.01,
          max: 2.6,
          log: true,
          step: 0.02,
          value: rate,
          onChange: set(this, 'rate'),
        }),
        choice<Basis>({ label: 'Basis', options, value: basis, onChange: set(this, 'basis') }),
      ],
      readouts(
        { label: 'Loss', value: loss, role: 'descent' },
        { label: 'Least loss', value: formatNumber(optimalLoss, 3), role: 'fit' },
      ),
    )}${
      rate > largestStableRate
        ? html`<p class="error" role="status">The descent diverges: above a rate of ${formatNumber(largestStableRate, 3)}, each step overshoots by more than the last.</p>`
        : ''
    }`;
  }
}
