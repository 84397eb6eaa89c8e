import { readFileSync } from 'node:fs';
import { inRoot } from '../../../tools/paths.mjs';
import { check } from '../answers.mjs';
import { withPage } from '../browser.mjs';
import { atMost, rowsLabel, table } from '../results.mjs';
import { median, quantile, settings, sized } from '../timing.mjs';

/** In the page: marks each frame in the trace while it drags the degree or plays. Gives the rows that were fitted. */
async function animate({ drag, frames }) {
  const playground = document.querySelector('polyreg-playground');
  const slider = playground.shadowRoot.querySelector('input[aria-label="Degree"]');
  playground.playing = !drag;
  for (let frame = 0; frame <= frames; frame++) {
    await new Promise(requestAnimationFrame);
    console.timeStamp('frame');
    if (!drag) continue;
    // Up to 15 and back, over and over.
    slider.value = String(15 - Math.abs((frame % 28) - 14));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }
  playground.playing = false;
  await playground.updateComplete;
  return { n: playground.model.n, degree: playground.model.degree, slider: Number(slider.value) };
}

const scriptEvents = new Set(['FunctionCall', 'FireAnimationFrame', 'RunMicrotasks', 'EventDispatch', 'TimerFire']);

/** The script time of each frame in ms. Trace events nest, so each instant is counted once. */
function scriptPerFrame({ traceEvents }) {
  const byTime = traceEvents.toSorted((a, b) => a.ts - b.ts);
  const marks = byTime.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'frame');
  const { pid, tid } = marks[0];
  const spans = byTime.filter(
    (event) => event.pid === pid && event.tid === tid && event.dur && scriptEvents.has(event.name),
  );
  return marks.slice(1).map((end, frame) => {
    let [reached, total] = [marks[frame].ts, 0];
    for (const { ts, dur } of spans) {
      const stop = Math.min(ts + dur, end.ts);
      total += Math.max(0, stop - Math.max(ts, reached));
      if (ts < end.ts) reached = Math.max(reached, stop);
    }
    return total / 1000;
  });
}

function timeFrames(points, drag) {
  const body = `<polyreg-playground dataset="wave" n="${sized(points)}" degree="5" autoplay="false"></polyreg-playground>`;
  return withPage({ body, script: readFileSync(inRoot('dist/embed.js')) }, async (page, browser) => {
    await page.waitForFunction(() => document.querySelector('polyreg-playground').model);
    await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
    const shown = await page.evaluate(animate, { drag, frames: settings.quick ? 10 : 140 });
    const times = scriptPerFrame(JSON.parse(await browser.stopTracing()));
    check('the degree shown', shown.degree, shown.slider, 0);
    // The playground holds some points out of the fit.
    check('the rows fitted', shown.n, sized(points), 0.35);
    return {
      Action: drag ? 'Dragging the degree' : 'Descent playing',
      Points: rowsLabel(points),
      'Median, ms': median(times),
      '95th percentile, ms': quantile(times, 0.95),
      'Longest, ms': Math.max(...times),
    };
  });
}

/** Script time per frame of the playground in Chromium. */
export default async function run() {
  const large = [await timeFrames(1e5, true), await timeFrames(1e5, false)];
  const huge = [await timeFrames(1e6, true), await timeFrames(1e6, false)];
  const slow = (rows) => rows.map((row) => row['95th percentile, ms']);
  return {
    targets: [
      atMost("The playground with 1e5 points: a frame's script time, 95th percentile", slow(large), 16, null, ' ms'),
      atMost('The same with 1e6 points', slow(huge), null, 16, ' ms'),
    ],
    tables: [table('Script time in a frame', [...large, ...huge])],
  };
}
