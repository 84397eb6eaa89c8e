import { type SVGTemplateResult, svg } from 'lit';
import { textWidth } from './format.js';
import { contains, type Frame, type Pixel } from './frame.js';
import { clamp } from './scales.js';
import type { Role } from './theme.js';

export interface Label {
  text: string;
  role: Role;
  /** Places that the label may stand beside, best first. */
  anchors: readonly Pixel[];
}

interface Box {
  x: number;
  y: number;
  halfWidth: number;
}

const halfHeight = 8;
/** Where a box may sit around its anchor, in half sizes. */
const sides: readonly Pixel[] = [
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [1, 0],
  [-1, 0],
];

function covers(box: Box, x: number, y: number, xReach: number, yReach: number): boolean {
  return Math.abs(x - box.x) < box.halfWidth + xReach && Math.abs(y - box.y) < halfHeight + yReach;
}

function boxBeside([x, y]: Pixel, [across, down]: Pixel, halfWidth: number, frame: Frame): Box {
  const gap = across && down ? 4 : 8;
  return {
    x: clamp(x + across * (halfWidth + gap), [frame.left + halfWidth + 2, frame.right - halfWidth]),
    y: clamp(y + down * (halfHeight + gap), [frame.top + halfHeight, frame.bottom - halfHeight]),
    halfWidth,
  };
}

/**
 * Puts each label, in turn, at the candidate that hides the least ink and no other label. `choices` remembers the
 * winners, which are favoured next time so that labels do not flicker while a curve moves.
 */
export function drawLabels(frame: Frame, choices: Map<number, number>): SVGTemplateResult[] {
  const placed: Box[] = [];
  return frame.labels.flatMap(({ text, role, anchors }, index) => {
    const halfWidth = textWidth(text) / 2;
    let best: { box: Box; cost: number; choice: number } | undefined;
    for (const [rank, anchor] of anchors.entries()) {
      if (!contains(frame, anchor)) continue;
      let near: Pixel[] | undefined;
      for (const [side, offset] of sides.entries()) {
        const choice = rank * sides.length + side;
        let cost = rank * 0.12 + side * 0.02 - (choices.get(index) === choice ? 1.5 : 0);
        if (best && cost >= best.cost) continue;
        const box = boxBeside(anchor, offset, halfWidth, frame);
        near ??= frame.obstacles.filter((ink) => Math.abs(ink[0] - anchor[0]) < 2 * halfWidth + 12);
        for (const other of placed) {
          if (covers(box, other.x, other.y, other.halfWidth + 4, halfHeight)) cost += 100;
          else if (covers(box, other.x, other.y, other.halfWidth + 16, 4 * halfHeight)) cost += 1;
        }
        for (const ink of near) if (covers(box, ink[0], ink[1], 3, 3)) cost += 2;
        if (!best || cost < best.cost) best = { box, cost, choice };
      }
    }
    if (!best) return [];
    placed.push(best.box);
    choices.set(index, best.choice);
    return svg`<text class="label ${role}" x=${best.box.x} y=${best.box.y + 4} text-anchor="middle">${text}</text>`;
  });
}
