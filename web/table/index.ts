export { PolyregError } from '../lib/errors.js';
export { readTable } from './read-table.js';
export type {
  ColumnKind,
  DateOrder,
  DecimalMark,
  Table,
  TableFormat,
  TableOptions,
  TableProblem,
  TableProgress,
  TableSource,
} from './types.js';
