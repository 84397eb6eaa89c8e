import { nothing, svg } from 'lit';
import { contains, type Frame, type Mark, type Pixel } from './frame.js';
import type { Numbers } from './scales.js';
import type { Role } from './theme.js';

export interface MarkOptions {
  role?: Role;
  /** Written on the plot beside the mark. */
  label?: string;
  /** Where along a curve or band the label would best stand, from 0 to 1. Default: near the end. */
  labelAt?: number;
  /** Lists the mark's values in the data table under this name. Default: the label. */
  name?: string;
}

export interface PointsOptions extends MarkOptions {
  /** Many points are painted once for each pair of arrays, so pass new arrays when their values change. */
  x: Numbers;
  y: Numbers;
  /** Default: a hollow diamond for `'held'`, a ring for `'descent'`, a cross for `'danger'`, else a dot. */
  shape?: Shape;
  /** In px. The default shrinks as points get many. */
  radius?: number;
}

export type Shape = 'dot' | 'ring' | 'diamond' | 'cross';

const mostSvgPoints = 600;
const roleShapes: Partial<Record<Role, Shape>> = { held: 'diamond', descent: 'ring', danger: 'cross' };

/** A path that starts at the shape's centre. */
export function shapePath(shape: Shape, r: number): string {
  if (shape === 'cross') return `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;
  if (shape === 'diamond') return `m0,${-r}l${r},${r}l${-r},${r}l${-r},${-r}z`;
  return `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
}

/** At most `count` of the points, evenly spread over the rows, that lie in the frame. */
function visiblePixels(frame: Frame, x: Numbers, y: Numbers, count: number): Pixel[] {
  const pixels: Pixel[] = [];
  for (let i = 0; i < x.length; i += Math.ceil(x.length / count)) pixels.push([frame.x(x[i]), frame.y(y[i])]);
  return pixels.filter((pixel) => contains(frame, pixel));
}

/** Points: SVG when few, a canvas when many, and their density when too many to tell apart. */
export function points({ x, y, role = 'train', label, name = label, shape, radius }: PointsOptions): Mark {
  const draw = (frame: Frame): unknown => {
    const many = x.length > mostSvgPoints;
    const pixels = visiblePixels(frame, x, y, many ? 200 : mostSvgPoints);
    for (const offset of radius && radius > 5 ? [-4, 4] : [0]) {
      for (const [across, down] of pixels) frame.obstacles.push([across + offset, down + offset]);
    }
    if (name) frame.series.push({ name, x, columns: { '': y } });
    if (label) frame.labels.push({ text: label, role, anchors: pixels.slice(0, 16) });
    if (many) {
      frame.clouds.push({ x, y, role });
      return nothing;
    }
    const form = shape ?? roleShapes[role] ?? 'dot';
    const outline = shapePath(form, radius ?? (x.length > 150 ? 2.5 : 3.5) + (form === 'diamond' ? 1 : 0));
    const path = pixels.map(([across, down]) => `M${across.toFixed(1)},${down.toFixed(1)}${outline}`).join('');
    return svg`<path class="points ${form} ${role}" d=${path} />`;
  };
  return Object.assign(draw, { whole: true });
}
