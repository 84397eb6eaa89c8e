import { expect, test } from 'vitest';
import { cameraOf } from '../../web/elements/drawing/view3d-camera.js';

const axes = [0, 1, 2].map((i) => ({ label: '', domain: [i, i + 10] as const }));
const direction = (yaw: number, pitch: number, point: [number, number, number]) =>
  cameraOf(axes, { yaw, pitch }, 400, 400)
    .pixel(point)
    .map((value) => Math.sign(Math.round(value)) || 0);

test('each domain fills one side of the box', () => {
  expect(cameraOf(axes, { yaw: 0, pitch: 0 }, 400, 400).toBox([0, 6, 12])).toEqual([-1, 0, 1]);
});

test('from the front x runs right and z up, and y is hidden', () => {
  expect([direction(0, 0, [1, 0, 0]), direction(0, 0, [0, 1, 0]), direction(0, 0, [0, 0, 1])]).toEqual([
    [1, 0],
    [0, 0],
    [0, -1],
  ]);
});

test('from above y runs up, and higher is nearer', () => {
  expect([direction(0, 90, [0, 1, 0]), direction(0, 90, [0, 0, 1])]).toEqual([
    [0, -1],
    [0, 0],
  ]);
  expect(cameraOf(axes, { yaw: 0, pitch: 90 }, 400, 400).depth([0, 0, 1])).toBeCloseTo(-1);
});

test('no view puts a corner of the box outside the picture', () => {
  for (let yaw = 0; yaw < 360; yaw += 15) {
    for (let pitch = 0; pitch <= 90; pitch += 15) {
      const [across, down] = cameraOf(axes, { yaw, pitch }, 328, 300).pixel([1, 1, 1]);
      expect(Math.abs(across)).toBeLessThan(164);
      expect(Math.abs(down)).toBeLessThan(150);
    }
  }
});
