// What a suite returns: { targets, tables }, each target from `atLeast` or `atMost`, and each table from `table`.

/** A target holds for every case, so its figure is the worst of `values`. */
export const atLeast = (work, values, must, aim, unit = '×') => ({
  work,
  value: Math.min(...values),
  best: Math.max(...values),
  direction: 1,
  must,
  aim,
  unit,
});

export const atMost = (work, values, must, aim, unit = '×') => ({
  ...atLeast(work, values, must, aim, unit),
  value: Math.max(...values),
  best: Math.min(...values),
  direction: -1,
});

/** `rows` are objects whose keys are the column headings. */
export const table = (title, rows) => ({ title, rows });

/** An absent bound is null or undefined, and is always met. */
export const meets = ({ value, direction }, bound) => bound == null || direction * (value - bound) >= 0;

export const rowsLabel = (rows) => rows.toLocaleString('en-US');
