import { button, type Domain, evenly, slider } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { set } from '../shared/parts.js';
import { fitTraining, maxDegree } from './example.js';
import { errorPlot, errorReadouts, fitPlot } from './plots.js';

const domain: Domain = [1e-8, 1e4];
const penalties = Array.from(evenly([-8, 4], 73), (exponent) => 10 ** exponent);
const models = penalties.map((ridge) => fitTraining(maxDegree, ridge));
const chosen = fitTraining(maxDegree, 'auto').ridge;

export class RidgeDial extends LessonFigure {
  ridge = chosen;

  protected draw(): unknown {
    const { ridge } = this;
    const model = fitTraining(maxDegree, ridge);
    const onChange = set(this, 'ridge');
    return pair(
      fitPlot(model),
      errorPlot({ label: 'Penalty λ', type: 'log', domain }, penalties, models, ridge, model),
      [
        slider({ label: 'Penalty λ', min: domain[0], max: domain[1], log: true, value: ridge, onChange }),
        button({ label: 'Choose by leave-one-out', onClick: () => onChange(chosen) }),
      ],
      errorReadouts(model),
    );
  }
}
