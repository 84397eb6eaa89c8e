import {
  type Axis,
  contours,
  curve,
  evenly,
  memo,
  type Point3,
  plot,
  points,
  points3d,
  readouts,
  surface3d,
  toggle,
  type View,
} from 'polyreg/drawing';
import { pair } from '../shared/lesson-figure.js';
import { degreeSlider, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { TurningFigure } from '../shared/turning-figure.js';
import { bestTime, cakes, fitCakes, maxDegree, temperatures, times } from './example.js';

const x: Axis = { label: 'Oven (°C)', domain: temperatures };
const y: Axis = { label: 'Time (min)', domain: times };
const cloud = Array.from(cakes.score, (score, i): Point3 => [cakes.temperature[i], cakes.time[i], score]);

/** Rows of [temperature, time] on a square grid. */
function grid(size: number): number[][][] {
  return Array.from(evenly(times, size), (time) => Array.from(evenly(temperatures, size), (heat) => [heat, time]));
}

const scene = memo((degree: number, interactions: boolean) => {
  const model = fitCakes(degree, interactions);
  const sheet = grid(15).map((row) =>
    row.map(([heat, time]): Point3 => [heat, time, model.predict({ temperature: heat, time })]),
  );
  const map = contours({ values: model.predict(grid(60).flat()), levels: [3, 4, 5, 6, 7, 8, 8.7], format: String });
  const ovens = evenly(temperatures, 25);
  return { model, sheet, map, ridge: { x: ovens, y: ovens.map((heat) => bestTime(model, heat)) } };
});

export class FittedSurface extends TurningFigure {
  protected view: View = { yaw: 32, pitch: 24 };
  degree = 2;
  interactions = true;

  protected draw(): unknown {
    const { model, sheet, map, ridge } = scene(this.degree, this.interactions);
    const [cool, hot] = [160, 200].map((heat) => fixed(bestTime(model, heat), 0));
    return pair(
      this.space(0.5, {
        axes: [x, y, { label: 'Score', domain: [0, 10] }],
        summary: `The cakes' scores and a surface of ${model.terms.length} terms, with an RMSE of ${fixed(model.rmse)}.`,
        points: cloud,
        shapes: [surface3d(sheet, (height) => 0.06 + 0.3 * height ** 2), points3d(cloud, { width: 5.5 })],
      }),
      plot({
        x,
        y,
        height: (width) => Math.min(0.9 * width, 400),
        summary: `Contours of the predicted score. The best time is ${cool} minutes at 160 °C and ${hot} at 200 °C.`,
        marks: [
          map,
          points({ x: cakes.temperature, y: cakes.time, name: 'Cakes', radius: 2 }),
          curve({ ...ridge, role: 'extra', label: 'best time' }),
        ],
      }),
      [
        toggle({ label: 'Interactions', value: this.interactions, onChange: set(this, 'interactions') }),
        degreeSlider(this, 1, maxDegree),
      ],
      readouts({ label: 'Terms', value: model.terms.length }, { label: 'RMSE', value: fixed(model.rmse), role: 'fit' }),
    );
  }
}
