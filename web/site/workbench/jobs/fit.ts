import { fit, type Model } from 'polyreg';
import { extent, padded } from '../../../elements/drawing/scales.js';
import type { Outcome, Points, RowDetail, Settings, Term } from '../types.js';
import { compare } from './compare.js';
import { columnInfo, type Report, tableOf } from './load.js';
import { inputsOf, modelOptions, type Request, type Selection, selectRows } from './selection.js';

const notableRows = 5;

function termsOf(model: Model, level: number): Term[] {
  const { coefficients, standardErrors, tValues, pValues } = model;
  const intervals = model.coefficientIntervals(level);
  return model.terms.map((exponents, i) => ({
    exponents,
    value: coefficients[i],
    standardError: standardErrors[i],
    t: tValues[i],
    p: pValues[i],
    ...intervals[i],
  }));
}

function newReadingOf({ used }: Selection, { weighting, weightColumn, newReading }: Settings): Outcome['newReading'] {
  if (weighting === 'none') return {};
  const values = used[weightColumn].filter((value) => value > 0).sort();
  return { [weighting === 'sigma' ? 'sigma' : 'weight']: newReading ?? values[values.length >> 1] };
}

function pointsOf(model: Model, { all, lines, usedCount, fields }: Selection): Points {
  const fitted = model.predict(inputsOf(all, fields.x));
  const y = all[fields.y].slice();
  const across = fields.x.length === 1 ? all[fields.x[0]].slice() : fitted;
  const residuals = y.map((value, i) => value - fitted[i]);
  const [least, greatest] = extent(residuals.subarray(0, usedCount));
  const reach = Math.max(-least, greatest);
  const domains = {
    across: padded(extent(across), 0.04),
    data: extent(across.subarray(0, usedCount)),
    y: padded(extent(y), 0.08),
    residuals: padded([-reach, reach], 0.08),
  };
  return { used: usedCount, lines, across, y, residuals, domains };
}

function histogramOf({ residuals, used, domains }: Points): Outcome['histogram'] {
  const [from, to] = domains.residuals;
  const bins = 2 * Math.min(20, Math.ceil(Math.sqrt(used) / 2) + 2) + 1;
  const width = (to - from) / bins;
  const counts = new Float64Array(bins);
  for (let i = 0; i < used; i++) counts[Math.floor((residuals[i] - from) / width)]++;
  return { centres: counts.map((_, bin) => from + (bin + 0.5) * width), counts, width };
}

function notableOf(model: Model, { all, used, fields }: Selection, points: Points): RowDetail[] {
  const { studentized } = model.diagnostics(used, fields);
  const distances = studentized.some(Number.isFinite) ? studentized : points.residuals;
  const distance = (row: number): number => Math.abs(distances[row]) || 0;
  const furthest: number[] = [];
  for (let row = 0; row < points.used; row++) {
    if (furthest.length === notableRows && distance(row) <= distance(furthest[notableRows - 1])) continue;
    furthest.push(row);
    furthest.sort((a, b) => distance(b) - distance(a)).splice(notableRows);
  }
  const excluded = Array.from({ length: points.lines.length - points.used }, (_, i) => points.used + i);
  return [...excluded, ...furthest].map((row) => ({
    line: points.lines[row],
    x: fields.x.map((name) => all[name][row]),
    y: points.y[row],
    residual: points.residuals[row],
    studentized: studentized[row] ?? NaN,
    excluded: row >= points.used,
  }));
}

export async function analyse(request: Request, report: Report): Promise<Outcome> {
  const { source, settings } = request;
  const table = await tableOf(source, report);
  const degree = settings.degree === 'auto' ? (await compare(request, report)).degree : settings.degree;
  report({ text: 'Fitting' });
  const selection = selectRows(table, settings);
  const model = fit(selection.used, { ...selection.fields, ...modelOptions(settings), degree });
  const points = pointsOf(model, selection);
  const newReading = newReadingOf(selection, settings);
  const [from, to] = points.domains.across;
  const span = { from, to, level: settings.level };
  const { n, rSquared, adjustedRSquared, rmse, residualStandardError, chiSquared, degreesOfFreedom, ridge } = model;
  const info = (name: string): Outcome['output'] => columnInfo(table, table.names.indexOf(name));
  return {
    settings,
    inputs: settings.x.map(info),
    output: info(settings.y),
    model: { id: `${source.id} ${JSON.stringify(settings)}`, json: new Blob([JSON.stringify(model)]) },
    degree,
    statistics: { n, rSquared, adjustedRSquared, rmse, residualStandardError, chiSquared, degreesOfFreedom, ridge },
    terms: termsOf(model, settings.level),
    warnings: model.warnings.map(({ message }) => message),
    incomplete: table.rowCount - points.lines.length,
    newReading,
    points,
    histogram: histogramOf(points),
    bands:
      settings.x.length === 1
        ? { confidence: model.curve(span), prediction: model.curve({ ...span, kind: 'prediction', ...newReading }) }
        : undefined,
    notable: notableOf(model, selection, points),
  };
}
