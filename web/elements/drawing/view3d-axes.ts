import { nothing, svg } from 'lit';
import { textWidth } from './format.js';
import { type Axis, clamp, ticksOf } from './scales.js';
import { type Camera, type Point3, pathThrough } from './view3d-camera.js';

/** A line in the box, as a function of the position along it, from −1 to 1. */
type Edge = (along: number) => Point3;

function ticksAlong(camera: Camera, axis: Axis, index: number): { along: number; text: string }[] {
  return ticksOf(axis, 4).map(({ value, text }) => ({ along: camera.toBox([value, value, value])[index], text }));
}

/** Ticks and a name on the outer side of an edge; nothing, if the edge is seen end on. */
function drawScale(camera: Camera, axis: Axis, index: number, edge: Edge, width: number): unknown {
  const [[x0, y0], [x1, y1], [middleX, middleY]] = [-1, 1, 0].map((along) => camera.pixel(edge(along)));
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length < 45) return nothing;
  const side = Math.sign((y0 - y1) * middleX + (x1 - x0) * middleY) / length;
  const [outX, outY] = [(y0 - y1) * side, (x1 - x0) * side];
  // A number at the very end of the y edge would run into its neighbours' at the corner.
  const clear = ticksAlong(camera, axis, index).filter(({ along }) => index !== 1 || Math.abs(along) < 0.95);
  const ticks = clear.filter((_, i) => length > 110 || i % 2 === 0);
  const numbers = ticks.map(({ along, text }) => {
    const [x, y] = camera.pixel(edge(along));
    return svg`<text x=${x + outX * (6 + textWidth(text) / 2)} y=${y + outY * 12 + 4}>${text}</text>`;
  });
  const halfName = textWidth(axis.label) / 2;
  const [nameX, nameY] = index === 2 ? [x1, y1 - 14] : [middleX + outX * (28 + halfName), middleY + outY * 32 + 4];
  const room = width / 2 - halfName;
  return svg`${numbers}<text class="name" x=${clamp(nameX, [-room, room])} y=${nameY}>${axis.label}</text>`;
}

/** The floor and the two far walls, ruled at the ticks, with scales on the near edges and the leftmost upright. */
export function drawBox(camera: Camera, axes: readonly Axis[], width: number): unknown {
  const farSide = (direction: Point3): number => (camera.depth(direction) >= 0 ? 1 : -1);
  // Seen from straight above, depth cannot tell the sides apart, but height on the screen can.
  const [farX, farY] = ([[1, 0, 0] as const, [0, 1, 0] as const] as const).map((direction) =>
    Math.abs(camera.depth(direction)) > 1e-6 ? farSide(direction) : camera.pixel(direction)[1] <= 1e-6 ? 1 : -1,
  );
  const left = camera.pixel([farX, -farY, 0])[0] < camera.pixel([-farX, farY, 0])[0] ? 1 : -1;
  const rulings: ((along: number) => Point3[])[] = [
    (x) => [
      [x, -farY, -1],
      [x, farY, -1],
      [x, farY, 1],
    ],
    (y) => [
      [-farX, y, -1],
      [farX, y, -1],
      [farX, y, 1],
    ],
    (z) => [
      [-farX, farY, z],
      [farX, farY, z],
      [farX, -farY, z],
    ],
  ];
  const edges: Edge[] = [(x) => [x, -farY, -1], (y) => [-farX, y, -1], (z) => [left * farX, -left * farY, z]];
  const rules = axes.flatMap((axis, i) =>
    [-1, 1, ...ticksAlong(camera, axis, i).map(({ along }) => along)].map((at) => pathThrough(camera, rulings[i](at))),
  );
  return svg`<g class="axes" text-anchor="middle">
    <path class="rules" fill="none" d=${rules.join('')} />
    <path class="baseline" d=${edges.map((edge) => pathThrough(camera, [edge(-1), edge(1)])).join('')} />
    ${axes.map((axis, i) => drawScale(camera, axis, i, edges[i], width))}
  </g>`;
}
