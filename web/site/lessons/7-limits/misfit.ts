import { fit, type Model, type Sample, type SampleName, sampleData } from 'polyreg';
import { band, type Domain, formatNumber, plot, points, type Role, readouts } from 'polyreg/drawing';
import { beside, LessonFigure } from '../shared/lesson-figure.js';
import { axes, degreeSlider, modelCurve, truthCurve } from '../shared/parts.js';
import { fixed } from '../shared/prose.js';
import { truthOf } from '../shared/samples.js';
import { cycle, cycleDegree } from './example.js';

type Readout = { label: string; value: string; role?: Role };

interface Scene {
  name: SampleName;
  sample: Sample;
  x: Domain;
  y: Domain;
  maxDegree: number;
  banded?: boolean;
}

/** A polynomial of the reader's chosen degree, against a truth that it cannot follow. */
abstract class Misfit extends LessonFigure {
  abstract degree: number;
  protected abstract readonly scene: Scene;
  /** The numbers that show the failure. */
  protected abstract symptoms(model: Model): Readout[];

  protected draw(): unknown {
    const { name, sample, x, y, maxDegree, banded } = this.scene;
    const model = fit(sample.x, sample.y, { degree: this.degree });
    const facts = [{ label: 'RMSE on the data', value: fixed(model.rmse) }, ...this.symptoms(model)];
    return beside(
      plot({
        ...axes(x, y),
        height: (width) => Math.min(0.8 * width, 330),
        data: model.domain[0],
        summary: `A fit of degree ${this.degree} and the true curve. ${facts.map(({ label, value }) => `${label}: ${value}.`).join(' ')}`,
        marks: [
          banded && band({ ...model.curve({ from: x[0], to: x[1] }), label: '95% band' }),
          points({ ...sample, name: 'Data', radius: 2.5 }),
          truthCurve(truthOf(name, x)),
          modelCurve(model),
        ],
      }),
      [degreeSlider(this, 1, maxDegree)],
      readouts(...facts),
    );
  }
}

function predictionAt(model: Model, name: SampleName, x: number): Readout[] {
  return [
    { label: `Fit at x = ${x}`, value: formatNumber(model.predict(x), 3), role: 'fit' },
    { label: `Truth at x = ${x}`, value: fixed(truthOf(name, [x, x + 1]).y[0]), role: 'truth' },
  ];
}

export class BeyondTheData extends Misfit {
  degree = 6;
  protected readonly scene: Scene = {
    name: 'wave',
    sample: sampleData('wave', { noise: 0.2, seed: 1 }),
    x: [-0.5, 1.5],
    y: [-4, 4],
    maxDegree: 10,
    banded: true,
  };

  protected symptoms(model: Model): Readout[] {
    return predictionAt(model, 'wave', 1.5);
  }
}

export class AcrossAJump extends Misfit {
  degree = 11;
  protected readonly scene: Scene = {
    name: 'jump',
    sample: sampleData('jump', { n: 140, noise: 0.02 }),
    x: [-1.02, 1.02],
    y: [-0.3, 1.3],
    maxDegree: 31,
  };

  protected symptoms(model: Model): Readout[] {
    const peak = Math.max(...model.curve({ from: 0, to: 0.8 }).y);
    return [{ label: 'Overshoot', value: `${fixed(100 * Math.max(peak - 1, 0), 0)}%`, role: 'fit' }];
  }
}

export class RoundACycle extends Misfit {
  degree = cycleDegree;
  protected readonly scene: Scene = { name: 'cycle', sample: cycle, x: [-0.1, 5.5], y: [-2.2, 2.2], maxDegree: 20 };

  protected symptoms(model: Model): Readout[] {
    return predictionAt(model, 'cycle', 5);
  }
}
