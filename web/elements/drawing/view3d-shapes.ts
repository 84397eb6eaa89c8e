import { svg } from 'lit';
import { textWidth } from './format.js';
import type { Role } from './theme.js';
import { type Camera, type Point3, pathThrough } from './view3d-camera.js';

/** One layer of a 3-D view: pieces of SVG, which are painted from the furthest to the nearest. */
export type Shape3d = (camera: Camera) => { depth: number; picture: unknown }[];

interface Stroke {
  role?: Role;
  /** In px. */
  width?: number;
  opacity?: number;
}

/** Nearer than anything in the box, so that lines and text are never hidden. */
const [lineDepth, textDepth] = [-10, -20];

export function points3d(points: readonly Point3[], { role = 'train', width = 7, opacity = 1 }: Stroke = {}): Shape3d {
  return (camera) =>
    points.map(camera.toBox).map((at) => {
      const [x, y] = camera.pixel(at);
      const picture = svg`<circle class="area ${role}" cx=${x} cy=${y} r=${width / 2} opacity=${opacity} />`;
      return { depth: camera.depth(at), picture };
    });
}

export function lines3d(lines: readonly (readonly Point3[])[], stroke: Stroke = {}): Shape3d {
  const { role = 'fit', width = 2.25, opacity = 1 } = stroke;
  return (camera) => {
    const path = lines.map((line) => pathThrough(camera, line.map(camera.toBox))).join('');
    const picture = svg`<path class="curve solid ${role}" d=${path} stroke-width=${width} opacity=${opacity} />`;
    return [{ depth: lineDepth, picture }];
  };
}

export function arrow3d(from: Point3, to: Point3, stroke: Stroke = {}): Shape3d {
  return (camera) => {
    const [[x0, y0], [x1, y1]] = [from, to].map((point) => camera.pixel(camera.toBox(point)));
    const degrees = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    const head = svg`<path class="area ${stroke.role ?? 'fit'}" d="M2,0l-11,4.5v-9z"
      transform="translate(${x1} ${y1}) rotate(${degrees})" />`;
    return [...lines3d([[from, to]], stroke)(camera), { depth: lineDepth, picture: head }];
  };
}

/** A translucent sheet through rows of points. `shade` gives each cell's opacity from its height, from 0 to 1. */
export function surface3d(rows: readonly (readonly Point3[])[], shade = (_height: number): number => 0.16): Shape3d {
  return (camera) =>
    rows.slice(1).flatMap((row, j) =>
      row.slice(1).map((corner, i) => {
        const corners = [rows[j][i], rows[j][i + 1], corner, row[i]].map(camera.toBox);
        const picture = svg`<path class="area fit" d="${pathThrough(camera, corners)}Z" stroke="currentColor"
          stroke-opacity="0.25" stroke-width="0.6" fill-opacity=${shade((corners[0][2] + corners[2][2] + 2) / 4)} />`;
        return { depth: (camera.depth(corners[0]) + camera.depth(corners[2])) / 2, picture };
      }),
    );
}

/** Text beside a point: above it, unless `side` gives another direction on the screen. */
export function note3d(point: Point3, text: string, role: Role, [across, down] = [0, -1]): Shape3d {
  return (camera) => {
    const [x, y] = camera.pixel(camera.toBox(point));
    const picture = svg`<text class="label ${role}" text-anchor="middle"
      x=${x + across * (8 + textWidth(text) / 2)} y=${y + 4 + down * 15}>${text}</text>`;
    return [{ depth: textDepth, picture }];
  };
}
