import { readTable, type Table } from 'polyreg/table';
import type { Activity, ColumnInfo, Overview, Source } from '../types.js';

export type Report = (activity: Activity) => void;

const previewRows = 5;
let loaded: { id: number; table: Table } | undefined;

export async function tableOf({ id, file, reading }: Source, report: Report): Promise<Table> {
  if (loaded?.id === id) return loaded.table;
  let shown = -1;
  const onProgress = ({ loaded: bytes }: { loaded: number }): void => {
    const percent = Math.floor((100 * bytes) / file.size);
    if (percent > shown) report({ text: 'Reading', share: percent / 100 });
    shown = percent;
  };
  loaded = { id, table: await readTable(file, { ...reading, onProgress }) };
  return loaded.table;
}

export function columnInfo({ names, kinds, units }: Table, index: number): ColumnInfo {
  return { name: names[index], kind: kinds[index], unit: units[index] };
}

export async function overview(source: Source, report: Report): Promise<Overview> {
  const table = await tableOf(source, report);
  const { names, columns, lines, rowCount, problems, problemCount, format } = table;
  const firstRows = Array.from(lines.subarray(0, previewRows), (line, row) => ({
    line,
    cells: names.map((name) => columns[name][row]),
  }));
  return { columns: names.map((_, i) => columnInfo(table, i)), firstRows, rowCount, problems, problemCount, format };
}
