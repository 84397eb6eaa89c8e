export { type ErrorCode, PolyregError } from './errors.js';
export type * from './types.js';
