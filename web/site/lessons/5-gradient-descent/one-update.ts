import { html } from 'lit';
import { Descent } from 'polyreg';
import { extent, plot, points, segments, table } from 'polyreg/drawing';
import { pair } from '../shared/lesson-figure.js';
import { axes, betaName, dataPoints, modelCurve } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { nearLine } from './example.js';
import { Recording, Replay } from './replay.js';

const rate = 0.1;
const lastStep = 27;
const model = { degree: 1, basis: 'raw' } as const;
const recording = new Recording(
  nearLine,
  { ...model, batchSize: 3, learningRate: rate, schedule: 'constant', seed: 1 },
  lastStep + 1,
);

export class OneUpdate extends Replay {
  protected readonly lastStep = lastStep;
  protected readonly stepsPerSecond = 1;
  protected time = 0;

  protected draw(): unknown {
    const { step } = this;
    const [before, after] = recording.moments.slice(step);
    const [x, y] = [nearLine.x, nearLine.y].map((column) => after.batch.map((row) => column[row]));
    const onBatch = new Descent(x, y, model);
    onBatch.parameters = before.parameters;
    const [predicted, { gradient }] = [onBatch.predict(x), onBatch];
    const rows = x.map((at, i) => {
      const error = predicted[i] - y[i];
      return [fixed(at, 1), fixed(y[i], 1), fixed(predicted[i]), fixed(error), fixed(error * at)];
    });
    const means = gradient.map((slope) => html`<b>${fixed(slope)}</b>`);
    const updates = gradient.map((slope, j) => [
      betaName(j),
      fixed(before.parameters[j], 3),
      `− ${rate} × ${slope < 0 ? `(${fixed(slope)})` : fixed(slope)}`,
      html`<b class="descent">${fixed(after.parameters[j], 3)}</b>`,
    ]);
    return pair(
      plot({
        ...axes([-0.2, 4.2], [-0.5, 8]),
        data: extent(nearLine.x),
        summary: `The line before and after step ${step + 1}, and the three rows of its batch.`,
        marks: [
          segments({ x1: x, y1: y, x2: x, y2: predicted, opacity: 0.7 }),
          dataPoints(nearLine),
          points({ x, y, role: 'descent', radius: 7, label: 'batch' }),
          modelCurve(recording.curveAt(step), { role: 'neutral', label: 'before', width: 1.5 }),
          modelCurve(recording.curveAt(step + 1), { role: 'descent', label: 'after' }),
        ],
      }),
      html`${table({
        caption: '1. Measure the errors on the batch',
        head: ['x', 'y', 'ŷ', 'ŷ − y', '(ŷ − y) x'],
        rows: [...rows, ['', '', 'mean', ...means]],
      })}<br>${table({
        caption: '2. Step against the gradient',
        head: ['Coefficient', 'Before', '− rate × gradient', 'After'],
        rows: updates,
      })}`,
      this.timeline(),
    );
  }
}
