import type { PropertyDeclarations } from 'lit';
import { type FitOptions, fit, type Model } from 'polyreg';
import type { PolyregFitElement } from './api.js';
import { text, value } from './attributes.js';
import type { Dataset } from './data/dataset.js';
import { DataFigure } from './data-figure.js';
import { controls, memo, plot, points } from './drawing/index.js';
import { dataRange, fitMarks, fitSummary, result, truthMark } from './scenes/fit-view.js';
import { bandMenu, degreeSlider } from './setting-controls.js';

/**
 * Points, their polynomial fit with its band, the equation and its statistics.
 *
 * @tag polyreg-fit
 */
export class FitElement extends DataFigure implements PolyregFitElement {
  static override properties: PropertyDeclarations = {
    intercept: { converter: value },
    ridge: { converter: value },
    robust: { converter: text },
  };

  /** As in `fit`. */
  intercept?: FitOptions['intercept'];
  /** As in `fit`. */
  ridge?: FitOptions['ridge'];
  /** As in `fit`. */
  robust?: FitOptions['robust'];

  protected readonly offeredControls = ['degree', 'band'];
  protected readonly usualControls = ['degree'];
  private readonly fitted = memo(({ x, y }: Dataset, ..._options: unknown[]): Model => {
    const { degree = 2, intercept, ridge, robust } = this;
    return fit(x, y, { degree, intercept, ridge, robust });
  });

  protected currentModel(): Model | undefined {
    const data = this.source();
    return data && this.fitted(data, this.degree, this.intercept, this.ridge, this.robust);
  }

  protected drawData(data: Dataset): unknown {
    const { model } = this;
    const look = this.look(data);
    const [band, curve] = fitMarks(model, look, `degree ${model?.degree}`);
    const marks = [band, truthMark(data), points({ x: data.x, y: data.y, name: 'Points' }), curve];
    return plot({ ...look, marks, data: dataRange(model), summary: fitSummary(model, look) });
  }

  protected drawSettings(shown: Set<string>): unknown {
    return controls(
      shown.has('degree') && degreeSlider(this, this.model?.degree),
      shown.has('band') && bandMenu(this, 'none'),
    );
  }

  protected drawResult(): unknown {
    return result(this.currentModel());
  }
}
