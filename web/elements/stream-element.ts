import { html, nothing, type PropertyDeclarations } from 'lit';
import type { Column, Model, Value } from 'polyreg';
import { invalid } from '../lib/errors.js';
import { isScalar } from '../lib/values.js';
import type { BandKind, PolyregStreamElement } from './api.js';
import { value } from './attributes.js';
import { numbersOf } from './data/columns.js';
import { completeRows, type Dataset, datasetOf } from './data/dataset.js';
import { driftFeed, driftWindow } from './data/named.js';
import { controls, errorBox, memo } from './drawing/index.js';
import { PlayerFigure, transportControls } from './player-figure.js';
import { statistics } from './scenes/fit-view.js';
import { StreamRun } from './scenes/stream-run.js';
import { streamAxes, streamPlot } from './scenes/stream-view.js';
import { bandMenu, degreeSlider, windowSlider } from './setting-controls.js';

const noRows = datasetOf(new Float64Array(), new Float64Array(), { label: 'x' }, { label: 'y' });

/**
 * A live trend with its band, over points that are pushed or played in.
 *
 * @tag polyreg-stream
 */
export class StreamElement extends PlayerFigure implements PolyregStreamElement {
  static override properties: PropertyDeclarations = {
    window: { converter: value },
    span: { converter: value },
    halfLife: { attribute: 'half-life', converter: value },
  };

  /** Fits the last this many points. */
  window?: number;
  /** Fits the points within this distance of the greatest x. */
  span?: number;
  /** Halves a point's weight for each this many later points. */
  halfLife?: number;

  protected readonly offeredControls = [...transportControls, 'degree', 'window', 'band'];
  protected override readonly usualBand: BandKind = 'confidence';
  /** Pushes that came while the element's own data were loading. */
  private readonly early: Dataset[] = [];
  private readonly runFor = memo((data: Dataset, resets: number): StreamRun => {
    const run = new StreamRun(this.drifts ? driftFeed(this.noise, this.seed) : completeRows(data));
    if (!this.willPlay && resets === 0) run.fill(2 * driftWindow);
    return run;
  });

  /** Adds one point, or columns of them. A point with a missing value is skipped; a rejected push changes nothing. */
  push(x: Value | Column, y: Value | Column): void {
    const rows = { ...noRows, x: numbersOf(isScalar(x) ? [x] : x, 'x'), y: numbersOf(isScalar(y) ? [y] : y, 'y') };
    if (rows.x.length !== rows.y.length) {
      throw invalid(`push got ${rows.x.length} values of x and ${rows.y.length} of y; give as many of each.`);
    }
    this.early.push(completeRows(rows));
    try {
      this.currentRun();
    } catch (error) {
      this.early.pop();
      throw error;
    }
    if (this.onScreen) this.requestUpdate();
  }

  protected get usualControls(): readonly string[] {
    return this.datasetName ? ['play', 'reset', 'degree'] : [];
  }

  protected override get usualAutoplay(): boolean {
    return this.datasetName !== undefined;
  }

  private get drifts(): boolean {
    return this.datasetName === 'drift' && this.ownData() === undefined;
  }

  protected override noData(): Dataset {
    return noRows;
  }

  protected currentRun(): StreamRun | undefined {
    const data = this.source();
    if (!data) return undefined;
    const run = this.runFor(data, this.resets);
    const { degree = 2, span, halfLife } = this;
    const window = this.window ?? (this.drifts && !span && !halfLife ? driftWindow : undefined);
    run.configure({ degree, window, span, halfLife });
    for (const rows of this.early.splice(0)) {
      run.push(rows);
      run.pushed = true;
    }
    return run;
  }

  protected currentModel(): Model | undefined {
    return this.currentRun()?.model;
  }

  protected drawData(data: Dataset): unknown {
    const run = this.currentRun() as StreamRun;
    return streamPlot(run, data, this.look(streamAxes(run, data)));
  }

  protected drawResult(): unknown {
    const run = this.run as StreamRun | undefined;
    if (!run) return nothing;
    if (run.failure) return errorBox(run.failure);
    if (!run.model) return html`<p class="note">The fit starts at ${(this.degree ?? 2) + 1} distinct values of x.</p>`;
    const partial = html`<p class="note">Refitted without the earliest points, which were no longer kept.</p>`;
    return html`${statistics(run.model)}${run.partial ? partial : nothing}`;
  }

  protected drawSettings(shown: Set<string>): unknown {
    return controls(
      ...this.transport(shown),
      shown.has('degree') && degreeSlider(this),
      shown.has('window') && windowSlider(this, this.window ?? driftWindow),
      shown.has('band') && bandMenu(this, this.usualBand),
    );
  }
}
