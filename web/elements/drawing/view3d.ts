import { css, html, type TemplateResult } from 'lit';
import { table } from './data-table.js';
import type { Pixel } from './frame.js';
import { type Axis, clamp, valueText } from './scales.js';
import { drawBox } from './view3d-axes.js';
import { cameraOf, type Point3, type View } from './view3d-camera.js';
import type { Shape3d } from './view3d-shapes.js';

export type { Point3, View } from './view3d-camera.js';
export { arrow3d, lines3d, note3d, points3d, type Shape3d, surface3d } from './view3d-shapes.js';

export interface View3dOptions {
  axes: readonly [x: Axis, y: Axis, z: Axis];
  /** The owner keeps the view, and redraws when `onTurn` gives a new one. */
  view: View;
  onTurn: (view: View) => void;
  /** In px. */
  width: number;
  height: number;
  summary: string;
  shapes: readonly (Shape3d | false)[];
  /** The rows of the data table. */
  points: readonly Point3[];
}

/** Add these to the styles of a figure that holds a 3-D view. A vertical swipe is left to scroll the page. */
export const view3dStyles = css`
  .view3d { min-width: 0; }
  .turnable { margin-inline: auto; border-radius: 4px; cursor: grab; touch-action: pan-y pinch-zoom; user-select: none; }
  .turnable:active { cursor: grabbing; }
`;

/** How far each key drags the picture, in px. */
const keyDrags: Record<string, Pixel> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};
const degreesPerPixel = 0.5;
const presses = new WeakMap<Element, { at: Pixel; view: View }>();

function dragged({ yaw, pitch }: View, [across, down]: Pixel): View {
  return { yaw: yaw - across * degreesPerPixel, pitch: clamp(pitch + down * degreesPerPixel, [0, 90]) };
}

/** A box of shapes that the reader turns by mouse, touch or the arrow keys. */
export function view3d({ axes, view, onTurn, width, height, summary, shapes, points }: View3dOptions): TemplateResult {
  const camera = cameraOf(axes, view, width, height);
  const pieces = shapes.flatMap((shape) => (shape ? shape(camera) : [])).sort((a, b) => b.depth - a.depth);
  // Keys can come faster than frames, so each turn starts from the last one and not from the last drawing.
  let latest = view;
  const turn = (next: View): void => {
    latest = next;
    onTurn(next);
  };
  const onPress = (event: PointerEvent): void => {
    const picture = event.currentTarget as Element;
    picture.setPointerCapture(event.pointerId);
    presses.set(picture, { at: [event.clientX, event.clientY], view: latest });
  };
  const onDrag = (event: PointerEvent): void => {
    const picture = event.currentTarget as Element;
    const press = picture.hasPointerCapture(event.pointerId) && presses.get(picture);
    if (press) turn(dragged(press.view, [event.clientX - press.at[0], event.clientY - press.at[1]]));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.key in keyDrags) || event.altKey || event.metaKey) return;
    event.preventDefault();
    turn(dragged(latest, keyDrags[event.key]));
  };
  const [x, y, z] = axes.map(({ label }) => label);
  const rows = points.map((point) => point.map((value, i) => valueText(axes[i], value)));
  return html`<div class="view3d">
    <svg class="picture turnable" width=${width} height=${height} viewBox="${-width / 2} ${-height / 2} ${width} ${height}"
      role="application" tabindex="0" aria-label="${summary} The arrow keys turn the view."
      @pointerdown=${onPress} @pointermove=${onDrag} @keydown=${onKey}>
      <g aria-hidden="true">${drawBox(camera, axes, width)}${pieces.map(({ picture }) => picture)}</g>
    </svg>
    <details class="values">
      <summary>Data table<span class="unseen"> of ${z} against ${x} and ${y}</span></summary>
      <p class="note">${summary}</p>
      <div class="tables">${table({ caption: 'Points', head: [x, y, z], rows })}</div>
    </details>
  </div>`;
}
