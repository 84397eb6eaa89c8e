import { contours as marchSquares } from 'd3-contour';
import { line } from 'd3-shape';
import { svg } from 'lit';
import type { Frame, Mark, Pixel } from './frame.js';
import { clamp, type Numbers } from './scales.js';
import type { Role } from './theme.js';

export interface ContoursOptions {
  /** Heights on a square, even grid that spans the plot's axes: a row along x for each y, from the least. */
  values: Numbers;
  /** The heights to trace. The shade deepens above each one. */
  levels: readonly number[];
  role?: Role;
  /** Writes each level beside its line. */
  format?: (level: number) => string;
}

/** A contour map. The grid is traced once, so keep the mark for as long as its values hold. */
export function contours({ values, levels, role = 'fit', format }: ContoursOptions): Mark {
  const size = Math.sqrt(values.length);
  // d3 puts sample i at i + 0.5, and closes each ring outside the samples. Here the samples span 0 to 1.
  const share = (position: number): number => (position - 0.5) / (size - 1);
  const traced = marchSquares()
    .size([size, size])
    .thresholds([...levels])(Array.from(values))
    .map(({ value, coordinates }) => ({
      level: value,
      rings: coordinates.flat().map((ring) => ring.map(([x, y]): Pixel => [share(x), share(y)])),
    }));
  const inside = (place: Pixel): boolean => place.every((value) => value >= 0 && value <= 1);

  return ({ left, right, top, bottom, labels }: Frame): unknown => {
    const across = ([x]: Pixel): number => left + clamp(x, [0, 1]) * (right - left);
    const down = ([, y]: Pixel): number => bottom - clamp(y, [0, 1]) * (bottom - top);
    const outline = line<Pixel>(across, down).digits(1);
    const stroke = line<Pixel>(across, down).defined(inside).digits(1);
    return traced.map(({ level, rings }) => {
      const places = rings.flat().filter((place, i) => i % 8 === 0 && inside(place));
      if (format) labels.push({ text: format(level), role, anchors: places.map((at) => [across(at), down(at)]) });
      return svg`
        <path class="area ${role}" d=${rings.map((ring) => outline(ring)).join('')} fill-rule="evenodd" opacity=${0.26 / levels.length} />
        <path class="curve solid ${role}" d=${rings.map((ring) => stroke(ring)).join('')} opacity="0.4" />`;
    });
  };
}
