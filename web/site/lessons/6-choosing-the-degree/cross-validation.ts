import { fit, selectDegree } from 'polyreg';
import { bars, choice, plot, points, readouts, rule } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { integers } from '../shared/lists.js';
import { dataPoints, degreeSlider, modelCurve, residualSticks, set } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import type { Points } from '../shared/samples.js';
import { largerSample } from './example.js';
import { wavePlot } from './plots.js';

const maxDegree = 10;
const sample = largerSample(1);
const foldNumbers = integers(1, 5);
const folds = sample.x.map((_, row) => foldNumbers[row % foldNumbers.length]);
const { scores } = selectDegree(sample.x, sample.y, { maxDegree, folds });

function rowsWhere(wanted: (fold: number) => boolean): Points {
  const pick = (column: Float64Array): Float64Array => column.filter((_, row) => wanted(folds[row]));
  return { x: pick(sample.x), y: pick(sample.y) };
}

export class CrossValidation extends LessonFigure {
  degree = 3;
  fold = 2;

  protected draw(): unknown {
    const { degree, fold } = this;
    const turns = foldNumbers.map((own) => {
      const [kept, held] = [rowsWhere((each) => each !== own), rowsWhere((each) => each === own)];
      const model = fit(kept.x, kept.y, { degree });
      return { kept, held, model, rmse: model.score(held.x, held.y).rmse };
    });
    const { kept, held, model, rmse } = turns[fold - 1];
    const { score } = scores[degree];
    const options = foldNumbers.map((own) => [own, String(own)] as const);
    return pair(
      wavePlot(`Fold ${fold} is held out, and the other four are fitted at degree ${degree}.`, [
        residualSticks(held, model, 'held'),
        dataPoints(kept, 'training'),
        modelCurve(model),
        points({ ...held, role: 'held', label: 'held out' }),
      ]),
      plot({
        x: { label: 'Fold held out', ticks: foldNumbers, domain: [0.4, 6.4] },
        y: { label: 'Held-out RMSE', domain: [0, 1] },
        summary: `The error on each of the five folds. Pooled, it is ${fixed(score)}.`,
        marks: [
          bars({ x: foldNumbers, y: turns.map((turn) => turn.rmse), role: 'neutral', name: 'Folds', width: 0.5 }),
          bars({ x: [fold], y: [rmse], role: 'held', width: 0.5 }),
          rule({ y: score, role: 'held', label: 'pooled', width: 2 }),
        ],
      }),
      [
        choice({ label: 'Fold held out', options, value: fold, onChange: set(this, 'fold') }),
        degreeSlider(this, 0, maxDegree),
      ],
      readouts({ label: 'This fold', value: fixed(rmse), role: 'held' }, { label: 'Pooled', value: fixed(score) }),
    );
  }
}
