import { selectDegree, termCount } from 'polyreg';
import { comparisonKey, forComparison } from '../settings.js';
import type { Comparison, Settings } from '../types.js';
import { type Report, tableOf } from './load.js';
import { modelOptions, type Request, selectRows } from './selection.js';

/** Keeps the comparison quick with several inputs. A higher degree can still be set by hand. */
const mostTerms = 250;
let last: { key: string; comparison: Comparison } | undefined;

function degreeCap({ x, interactions }: Settings, rows: number): { maxDegree?: number } {
  if (x.length === 1) return {};
  let maxDegree = 1;
  const highest = interactions === 'distinct' ? Math.min(x.length, 10) : 10;
  const room = Math.min(mostTerms, rows / 3);
  while (maxDegree < highest && termCount(x.length, maxDegree + 1, { interactions }) <= room) maxDegree++;
  return { maxDegree };
}

export async function compare(request: Request, report: Report): Promise<Comparison> {
  const { source } = request;
  const settings = forComparison(request.settings);
  const key = `${source.id} ${comparisonKey(settings)}`;
  if (last?.key === key) return last.comparison;
  const { used, usedCount, fields } = selectRows(await tableOf(source, report), settings);
  const options = { ...fields, ...modelOptions(settings), ...degreeCap(settings, usedCount) };
  report({ text: 'Comparing degrees' });
  const { degree, scores } = selectDegree(used, options);
  // AIC and BIC rest on the likelihood of plain least squares.
  const isPlain = settings.ridge === 0;
  const [aic, bic] = (['aic', 'bic'] as const).map((criterion) =>
    isPlain ? selectDegree(used, { ...options, criterion }).scores : [],
  );
  const rows = scores.map((score, i) => ({ ...score, aic: aic[i]?.score ?? NaN, bic: bic[i]?.score ?? NaN }));
  last = { key, comparison: { degree, rows } };
  return last.comparison;
}
