import { readFileSync } from 'node:fs';
import { expect, type Locator } from '@playwright/test';
import { cars } from '../../web/elements/data/cars.js';
import { embedFile } from '../support/paths.js';
import { strictPolicy } from '../support/static-server.mjs';

/** R 4.2: lm(dist ~ poly(speed, d, raw = TRUE), cars), by degree. */
export const carsInR = {
  1: {
    coefficients: [-17.579094890511, 3.932408759124],
    shown: { 'R²': '0.6511', 'Adjusted R²': '0.6438', RMSE: '15.07' },
  },
  2: {
    coefficients: [2.470137785066, 0.913287614243, 0.09995930207],
    shown: { 'R²': '0.6673', 'Adjusted R²': '0.6532', RMSE: '14.71' },
  },
  5: { shown: { 'R²': '0.6846', 'Adjusted R²': '0.6487', RMSE: '14.33' } },
};

export const carsCsv = `speed,dist\n${cars.speed.map((speed, i) => `${speed},${cars.dist[i]}`).join('\n')}\n`;
export const embedScript = () => readFileSync(embedFile, 'utf8');

export function pageOf(body: string, head = '<script src="embed.js"></script>') {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Course</title><link rel="stylesheet" href="page.css">${head}</head>
    <body><main><h1>Course</h1>${body}</main></body></html>`;
}

/** Options for `serve`: a page with embed.js, under a sub-path and the strict policy. */
export function hosted(body: string, files: Record<string, string> = {}) {
  const own = { 'index.html': pageOf(body), 'page.css': ':root { color-scheme: light dark; }', 'cars.csv': carsCsv };
  return { files: { ...own, 'embed.js': embedScript(), ...files }, base: '/course/week-3/', csp: strictPolicy };
}

export async function expectReadouts(element: Locator, shown: Record<string, string>) {
  const read = () =>
    element
      .locator('.readouts div')
      .evaluateAll((items) =>
        Object.fromEntries(items.map((item) => [...item.children].map((part) => part.textContent))),
      );
  await expect.poll(read).toMatchObject(shown);
}

export async function expectCoefficients(element: Locator, expected: number[]) {
  const read = () => element.evaluate((figure) => figure.model?.coefficients);
  await expect.poll(read).toEqual(expected.map((value) => expect.closeTo(value, 9)));
}

/** Where a point of the main plot is in the viewport, read off the plot's own ticks. */
export async function placeOf(element: Locator, x: number, y: number): Promise<[number, number]> {
  const picture = element.locator('.picture').first();
  await picture.scrollIntoViewIfNeeded();
  return picture.evaluate(
    (svg, values) => {
      const box = svg.getBoundingClientRect();
      const along = (value: number, anchor: string, attribute: string) => {
        const ticks = [...svg.querySelectorAll(`.axes text[text-anchor=${anchor}]:not(.name)`)];
        const [[a, from], [b, to]] = ticks.map((tick) => [
          Number(tick.textContent.replace('−', '-')),
          Number(tick.getAttribute(attribute)),
        ]);
        return from + ((value - a) * (to - from)) / (b - a);
      };
      return [box.left + along(values[0], 'middle', 'x'), box.top + along(values[1], 'end', 'y') - 4];
    },
    [x, y],
  );
}
