import type { ColumnKind, DecimalMark } from 'polyreg/table';

/**
 * A cell that a spreadsheet shows as text. An apostrophe disarms a formula at the start, and after anything at which
 * a spreadsheet of another locale might split the cell.
 */
export function textCell(text: string): string {
  return `"${text.replace(/(^|[,;\t\r\n])(?=[\s"]*[-=+@])/g, "$1'").replaceAll('"', '""')}"`;
}

export function valueCell(value: number, kind: ColumnKind, decimal: DecimalMark): string {
  if (!Number.isFinite(value)) return '';
  return kind === 'date' && Math.abs(value) < 8e15
    ? new Date(value).toISOString()
    : String(value).replace('.', decimal);
}
