/** `quick` runs everything once on small inputs: it checks the benchmark and its answers, and measures nothing. */
export const settings = { quick: false };

/** The row count to use for a nominal one. */
export const sized = (rows) => (settings.quick ? Math.min(rows, 2000) : rows);

export const median = (values) => quantile(values, 0.5);

export function quantile(values, p) {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * p;
  return (sorted[Math.floor(position)] + sorted[Math.ceil(position)]) / 2;
}

const warmUpMs = 50;
/** An engine compiles a function well only after some calls, so slow work is warmed up by count, within this time. */
const warmUpCalls = 10;
const longestWarmUpMs = 300;
const sampleMs = 80;
const batchMs = 2;
/** Beyond this, compilation is a negligible part of a call, and one call is enough. */
const slowCallMs = 700;

async function timeBatch(work, calls) {
  let value;
  const start = performance.now();
  for (let call = 0; call < calls; call++) {
    value = work();
    if (value instanceof Promise) value = await value;
  }
  return { ms: (performance.now() - start) / calls, value };
}

/** The median time of `work` after a warm-up, in ms, and its last result. Short calls are timed in batches. */
export async function measure(work, { leastSamples = 3 } = {}) {
  let last = await timeBatch(work, 1);
  if (settings.quick || (last.ms > slowCallMs && leastSamples <= 3)) return last;

  const batch = () => Math.ceil(batchMs / Math.max(last.ms, 1e-4));
  // The first call is not counted, since it may have started a library.
  for (let spent = 0, made = 0; spent < (made < warmUpCalls ? longestWarmUpMs : warmUpMs); ) {
    const calls = Math.min(batch(), 1000);
    last = await timeBatch(work, calls);
    made += calls;
    spent += last.ms * calls;
  }
  const calls = batch();
  const samples = [];
  for (let spent = 0; spent < sampleMs || samples.length < leastSamples; spent += last.ms * calls) {
    last = await timeBatch(work, calls);
    samples.push(last.ms);
  }
  return { ms: median(samples), value: last.value };
}
