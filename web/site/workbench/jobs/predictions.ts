import type { DecimalMark } from 'polyreg/table';
import { textCell, valueCell } from '../files/csv.js';
import type { Outcome } from '../types.js';
import { type Report, tableOf } from './load.js';
import { modelOf } from './model.js';
import { chosenColumns, inputsOf, mapColumns, type Request } from './selection.js';

const blockRows = 20_000;

type PredictionsRequest = Request & Pick<Outcome, 'model' | 'newReading'> & { decimal: DecimalMark };

/** Every row of the table with its fitted value and intervals, as a CSV file. */
export async function predictions(request: PredictionsRequest, report: Report): Promise<Blob> {
  const { source, settings, newReading, decimal } = request;
  const { x, y, level } = settings;
  const table = await tableOf(source, report);
  const columns = chosenColumns(table, settings);
  const model = await modelOf(request.model);
  const excluded = new Set(settings.excluded);
  const delimiter = decimal === ',' ? ';' : ',';
  const given = [...x, y];
  const kinds = given.map((name) => table.kinds[table.names.indexOf(name)]);
  const edges = ['confidence', 'prediction'].flatMap((kind) => [`${kind} lower`, `${kind} upper`]);
  const head = ['line', ...given, 'fitted', 'residual', ...edges, 'status'];
  // The byte-order mark makes Excel read the names as UTF-8.
  const parts = [new Blob([`\ufeff${head.map(textCell).join(delimiter)}\r\n`])];

  for (let start = 0; start < table.rowCount; start += blockRows) {
    report({ text: 'Writing predictions', share: start / table.rowCount });
    const block = mapColumns(columns, (values) => values.subarray(start, start + blockRows));
    const confidence = model.interval(inputsOf(block, x), { level });
    const prediction = model.interval(inputsOf(block, x), { level, kind: 'prediction', ...newReading });
    const bounds = [confidence.lower, confidence.upper, prediction.lower, prediction.upper];
    const rows = Array.from(table.lines.subarray(start, start + blockRows), (line, i) => {
      const complete = Object.values(block).every((values) => !Number.isNaN(values[i]));
      const onScaleOfY = (value: number): string => valueCell(value, kinds[x.length], decimal);
      return [
        line,
        ...given.map((name, column) => valueCell(block[name][i], kinds[column], decimal)),
        onScaleOfY(confidence.y[i]),
        valueCell(block[y][i] - confidence.y[i], 'number', decimal),
        ...bounds.map((values) => onScaleOfY(values[i])),
        excluded.has(line) ? 'excluded' : complete ? 'used' : 'missing',
      ].join(delimiter);
    });
    parts.push(new Blob([`${rows.join('\r\n')}\r\n`]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
