// The built package, as users get it.
export * from '../../dist/index.mjs';
export { readTable } from '../../dist/table.mjs';
