import type { TemplateResult } from 'lit';
import type { Model } from 'polyreg';
import { type Axis, curve, type PlotOptions, plot, points, readouts, rule } from 'polyreg/drawing';
import { axes, dataPoints, modelCurve, truthCurve } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { heldOut, heldOutRmse, training, truth } from './example.js';

export function wavePlot(summary: string, marks: PlotOptions['marks']): TemplateResult {
  return plot({ ...axes([-0.03, 1.03], [-2, 2]), data: [0, 1], summary, marks });
}

/** A fit among its training and held-out points. */
export function fitPlot(model: Model): TemplateResult {
  return wavePlot(`A curve of degree ${model.degree} among its training points and the held-out points.`, [
    points({ ...heldOut, role: 'held', label: 'held out', radius: 3 }),
    truthCurve(truth),
    dataPoints(training, 'training'),
    modelCurve(model),
  ]);
}

/** The training and held-out error of `models`, at `places` along an axis, with `model` marked `at` its own. */
export function errorPlot(x: Axis, places: number[], models: Model[], at: number, model: Model): TemplateResult {
  return plot({
    x,
    y: { label: 'RMSE', domain: [0, 1] },
    summary: `Training and held-out error against ${x.label}. Now they are ${fixed(model.rmse)} and ${fixed(heldOutRmse(model))}.`,
    marks: [
      rule({ x: at, role: 'fit' }),
      curve({ x: places, y: models.map(({ rmse }) => rmse), role: 'train', label: 'training' }),
      curve({ x: places, y: models.map(heldOutRmse), role: 'held', label: 'held out' }),
      points({ x: [at], y: [model.rmse], radius: 5 }),
      points({ x: [at], y: [heldOutRmse(model)], role: 'held', radius: 6 }),
    ],
  });
}

export function errorReadouts(model: Model): TemplateResult {
  return readouts(
    { label: 'Training RMSE', value: fixed(model.rmse), role: 'train' },
    { label: 'Held-out RMSE', value: fixed(heldOutRmse(model)), role: 'held' },
    model.ridge > 0 && { label: 'Effective parameters', value: fixed(model.effectiveParameters, 1) },
  );
}
