import { fit } from 'polyreg';
import {
  choice,
  evenly,
  lines3d,
  note3d,
  type Point3,
  points3d,
  readouts,
  surface3d,
  type View,
} from 'polyreg/drawing';
import { beside } from '../shared/lesson-figure.js';
import { fixed } from '../shared/prose.js';
import { parabola } from '../shared/samples.js';
import { TurningFigure } from '../shared/turning-figure.js';

const plane = fit({ x: parabola.x, u: parabola.x.map((x) => x * x) }, parabola.y, { degree: 1 });
const onPlane = (x: number, u: number): Point3 => [x, u, plane.predict({ x, u })];
const lifted = Array.from(parabola.x, (x, i): Point3 => [x, x * x, parabola.y[i]]);
const track = Array.from(evenly([-3, 3], 61), (x) => onPlane(x, x * x));
const sheet = Array.from(evenly([0, 9], 7), (u) => Array.from(evenly([-3, 3], 7), (x) => onPlane(x, u)));
const onFloor = ([x, u]: Point3): Point3 => [x, u, 0];

/** The plane's rise along each side of the floor. It is seen edge on along the direction in which it is level. */
const [alongX, alongU] = [6 * plane.coefficients[1], 9 * plane.coefficients[2]];
const oblique: View = { yaw: -28, pitch: 20 };
const views: [View, string][] = [
  [{ yaw: 0, pitch: 0 }, 'Front'],
  [oblique, 'Corner'],
  [{ yaw: (Math.atan(alongU / alongX) * 180) / Math.PI, pitch: 0 }, 'Edge on'],
  [{ yaw: 0, pitch: 90 }, 'Above'],
];

export class LiftedParabola extends TurningFigure {
  protected view = oblique;

  protected draw(): unknown {
    const [b0, b1, b2] = plane.coefficients.map((value) => fixed(value));
    const equation = `y = ${b0} + ${b1} x + ${b2} u`.replaceAll('+ −', '− ');
    return beside(
      this.space(0.66, {
        axes: [
          { label: 'x', domain: [-3, 3] },
          { label: 'u = x²', domain: [0, 9] },
          { label: 'y', domain: [0, 12] },
        ],
        summary: `The points, lifted to x, x squared and y, lie close to the plane ${equation}.`,
        points: lifted,
        shapes: [
          lines3d([track.map(onFloor)], { role: 'neutral', width: 1.25, opacity: 0.7 }),
          lines3d(
            lifted.map((point) => [point, onFloor(point)]),
            { role: 'neutral', width: 1, opacity: 0.16 },
          ),
          surface3d(sheet),
          points3d(lifted),
          lines3d([track]),
          note3d(onPlane(0, 9), 'fitted plane', 'fit', [0.8, -1]),
        ],
      }),
      [choice({ label: 'View', options: views, value: this.destination, onChange: (view) => this.turnTo(view) })],
      readouts({ label: 'The plane', value: equation, role: 'fit' }),
    );
  }
}
