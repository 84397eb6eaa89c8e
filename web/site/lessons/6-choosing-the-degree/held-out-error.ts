import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { degreeAxis, degreeSlider } from '../shared/parts.js';
import { degrees, fitTraining, maxDegree } from './example.js';
import { errorPlot, errorReadouts, fitPlot } from './plots.js';

const models = degrees.map((degree) => fitTraining(degree));

export class HeldOutError extends LessonFigure {
  degree = maxDegree;

  protected draw(): unknown {
    const model = models[this.degree];
    return pair(
      fitPlot(model),
      errorPlot(degreeAxis(0, maxDegree), degrees, models, this.degree, model),
      [degreeSlider(this, 0, maxDegree)],
      errorReadouts(model),
    );
  }
}
