import { choice, curve, memo, plot, readouts, rule } from 'polyreg/drawing';
import { LessonFigure, pair } from '../shared/lesson-figure.js';
import { integers } from '../shared/lists.js';
import { degreeAxis, degreeSlider, modelCurve, set, truthCurve } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { fan, refitsByDegree, training, truth } from './example.js';
import { wavePlot } from './plots.js';

const refitsOf = memo(refitsByDegree);
const sizes = [training.x.length, 50, fan.mostPoints].map((n) => [n, String(n)] as const);

export class RefitFan extends LessonFigure {
  degree = fan.degree;
  n = training.x.length;

  protected draw(): unknown {
    const all = refitsOf(this.n);
    const { models, average, biasSquared, variance } = all[this.degree];
    const x = integers(0, fan.maxDegree);
    return pair(
      wavePlot(`${models.length} fits of degree ${this.degree}, their average and the true wave.`, [
        ...models.map((model) => modelCurve(model, { width: 1, opacity: 0.25 })),
        modelCurve(average, { label: 'average fit', width: 2.5 }),
        truthCurve(truth),
      ]),
      plot({
        x: degreeAxis(0, fan.maxDegree),
        y: { label: 'Mean squared error', type: 'log', domain: [1e-4, 1] },
        summary: 'As the degree rises, the squared bias falls and the variance grows.',
        marks: [
          rule({ x: this.degree }),
          curve({ x, y: all.map((each) => each.biasSquared), role: 'extra', label: 'bias²' }),
          curve({ x, y: all.map((each) => each.variance), label: 'variance' }),
          curve({
            x,
            y: all.map((each) => each.biasSquared + each.variance),
            role: 'held',
            label: 'their sum',
            width: 3,
          }),
        ],
      }),
      [
        degreeSlider(this, 0, fan.maxDegree),
        choice({ label: 'Points in each sample', options: sizes, value: this.n, onChange: set(this, 'n') }),
      ],
      readouts(
        { label: 'Bias²', value: fixed(biasSquared, 3), role: 'extra' },
        { label: 'Variance', value: fixed(variance, 3), role: 'fit' },
      ),
    );
  }
}
