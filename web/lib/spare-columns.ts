import { newColumn, type Values } from './values.js';

// Fresh memory takes longer to get than a column of records takes to read. So a fit hands back the columns that it
// copied out of records, and a few are kept for the next: 8 MB at most.

const leastRows = 4096;
const mostRows = 2 ** 18;
const mostSpares = 4;

const spares: ArrayBufferLike[] = [];
const borrowed = /* @__PURE__ */ new WeakSet<object>();

/** It may hold old values. It need not be handed back. */
export function borrowColumn(rows: number): Float64Array {
  if (rows < leastRows || rows > mostRows) return newColumn(rows);
  const spare = spares.pop();
  const column = spare && spare.byteLength >= 8 * rows ? new Float64Array(spare, 0, rows) : newColumn(rows);
  borrowed.add(column);
  return column;
}

/** For columns that nothing will read again. Those that were not borrowed are left alone. */
export function handBack(columns: readonly (Values | undefined)[]): void {
  for (const column of columns) {
    if (column && column.length >= leastRows && borrowed.delete(column) && spares.length < mostSpares) {
      spares.push((column as Float64Array).buffer);
    }
  }
}
