import type { Pixel } from './frame.js';
import type { Axis } from './scales.js';

/** x and y lie on the floor, and z is up. */
export type Point3 = readonly [x: number, y: number, z: number];

/** In degrees. At 0 and 0 the eye looks along y, with x to the right; pitch 90 looks straight down. */
export interface View {
  yaw: number;
  pitch: number;
}

/** An orthographic view of a box. Pixels are measured from the box's centre. */
export interface Camera {
  /** From data to the box, whose sides run from −1 to 1. */
  toBox(point: Point3): Point3;
  pixel(inBox: Point3): Pixel;
  /** Greater is further from the eye. */
  depth(inBox: Point3): number;
}

/** The room around the box for ticks and names, in px. */
const margin = 44;

export function cameraOf(axes: readonly Axis[], { yaw, pitch }: View, width: number, height: number): Camera {
  const [[cosYaw, sinYaw], [cosPitch, sinPitch]] = [yaw, pitch].map((degrees) =>
    [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180)),
  );
  const reach = Math.abs(cosYaw) + Math.abs(sinYaw);
  const rise = cosPitch + reach * Math.abs(sinPitch);
  // The box nearly fills the picture, but keeps one size through most of a turn.
  const unit = Math.min(
    (width / 2 - margin) / Math.max(reach, 1.25),
    (height / 2 - margin * 0.8) / Math.max(rise, 1.25),
  );
  const away = ([x, y]: Point3): number => y * cosYaw - x * sinYaw;
  const share = (value: number, { domain: [from, to] }: Axis): number => (2 * (value - from)) / (to - from) - 1;
  return {
    toBox: ([x, y, z]) => [share(x, axes[0]), share(y, axes[1]), share(z, axes[2])],
    pixel: (at) => [unit * (at[0] * cosYaw + at[1] * sinYaw), -unit * (at[2] * cosPitch + away(at) * sinPitch)],
    depth: (at) => away(at) * cosPitch - at[2] * sinPitch,
  };
}

export function pathThrough(camera: Camera, inBox: readonly Point3[]): string {
  return `M${inBox.map((at) => camera.pixel(at).map((value) => value.toFixed(1))).join('L')}`;
}
