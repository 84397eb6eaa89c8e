import { fit, Model } from 'polyreg';
import {
  arrow3d,
  button,
  type Domain,
  evenly,
  lines3d,
  note3d,
  type Point3,
  plot,
  points,
  points3d,
  readouts,
  surface3d,
  type View,
} from 'polyreg/drawing';
import { pair } from '../shared/lesson-figure.js';
import { axes, coefficientSliders, modelCurve, residualSticks } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { TurningFigure } from '../shared/turning-figure.js';
import { dotProducts } from './example.js';

const data = { x: [-1, 0, 1], y: [0, 3, 1.5] };
const ranges: Domain[] = [
  [-0.5, 2.5],
  [-0.5, 1.5],
];
const domain: Domain = [-1, 3];
const origin: Point3 = [0, 0, 0];

/** The second observation is drawn upright, so that the plane lies like a floor under the data. */
function inSpace([first, second, third]: Iterable<number>): Point3 {
  return [first, third, second];
}

function predictions(coefficients: number[]): Point3 {
  return inSpace(Model.fromCoefficients(coefficients).predict(data.x));
}

const [observed, ones, xs] = [data.y, [1, 1, 1], data.x].map(inSpace);
const columnSpace = Array.from(evenly(ranges[1], 5), (slope) =>
  Array.from(evenly(ranges[0], 7), (height) => predictions([height, slope])),
);

/** The little square between the residual and the direction of the column of ones. */
function rightAngle(foot: Point3): Point3[] {
  const corner = (up: number, along: number): Point3 => {
    const at = (i: number): number => foot[i] + up * (observed[i] - foot[i]) + along * ones[i];
    return [at(0), at(1), at(2)];
  };
  return [corner(0.17, 0), corner(0.17, -0.18), corner(0, -0.18), foot];
}

export class ProjectionView extends TurningFigure {
  protected view: View = { yaw: 20, pitch: 28 };
  private coefficients = [2.2, -0.2];

  protected draw(): unknown {
    const line = Model.fromCoefficients(this.coefficients);
    const fitted = predictions(this.coefficients);
    const { n, rmse } = line.score(data.x, data.y);
    const distance = fixed(rmse * Math.sqrt(n));
    const dots = dotProducts(data, this.coefficients, 1);
    const perpendicular = dots.every((dot) => Math.abs(dot) < 1e-9);
    const role = perpendicular ? 'fit' : 'extra';
    const onClick = (): void => {
      this.coefficients = fit(data.x, data.y, { degree: 1 }).coefficients.slice();
    };
    return pair(
      plot({
        ...axes([-1.4, 1.4], [-1, 4]),
        summary: `Three points and the line ${line.equation()}.`,
        marks: [
          residualSticks(data, line),
          points({ ...data, name: 'Data', radius: 5 }),
          modelCurve(line, { role, label: perpendicular ? 'best fit' : 'your line' }),
        ],
      }),
      this.space(0.5, {
        axes: [
          { label: 'y₁', domain },
          { label: 'y₃', domain },
          { label: 'y₂', domain },
        ],
        summary: `The data are one point, ${distance} away from the prediction, which lies in the plane of the two columns.`,
        points: [observed, fitted],
        shapes: [
          surface3d(columnSpace),
          arrow3d(origin, ones, { role: 'neutral', width: 1.75 }),
          arrow3d(origin, xs, { role: 'neutral', width: 1.75 }),
          lines3d([[observed, fitted]], { role }),
          perpendicular && lines3d([rightAngle(fitted)], { width: 1.25 }),
          points3d([observed], { width: 11 }),
          points3d([fitted], { role, width: 11 }),
          note3d(ones, 'column 1', 'neutral', [1, 0.4]),
          note3d(xs, 'column x', 'neutral', [0.4, -1]),
          note3d(observed, 'data y', 'train'),
          note3d(fitted, 'ŷ', role, [1.2, 0]),
        ],
      }),
      [...coefficientSliders(this.coefficients, ranges, 0.05), button({ label: 'Drop the perpendicular', onClick })],
      readouts(
        { label: 'Distance', value: distance, role },
        { label: 'r · 1', value: fixed(dots[0]) },
        { label: 'r · x', value: fixed(dots[1]) },
      ),
    );
  }
}
