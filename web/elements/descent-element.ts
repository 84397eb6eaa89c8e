import { type CSSResultGroup, css, html, type PropertyDeclarations } from 'lit';
import type { Descent, DescentOptions, Model } from 'polyreg';
import type { PolyregDescentElement } from './api.js';
import { text, value } from './attributes.js';
import { completeRows, type Dataset } from './data/dataset.js';
import { controls, memo } from './drawing/index.js';
import { PlayerFigure, transportControls } from './player-figure.js';
import { DescentRun, type Start } from './scenes/descent-run.js';
import { chasePlot, descentStatus, lossPlot } from './scenes/descent-view.js';
import { Fits } from './scenes/fits.js';
import type { Run } from './scenes/run.js';
import { degreeSlider, descentControls, descentMenus, highestDegree } from './setting-controls.js';

/**
 * Gradient descent chasing the exact fit, beside its loss.
 *
 * @tag polyreg-descent
 * @csspart status - The line that says where the descent stands.
 */
export class DescentElement extends PlayerFigure implements PolyregDescentElement {
  static override styles: CSSResultGroup = [
    PlayerFigure.styles,
    css`.pair { display: grid; gap: 8px 24px; } .pair.wide { grid-template-columns: 3fr 2fr; }`,
  ];

  static override properties: PropertyDeclarations = {
    optimizer: { converter: text },
    learningRate: { attribute: 'learning-rate', converter: value },
    batchSize: { attribute: 'batch-size', converter: value },
    schedule: { converter: text },
    basis: { converter: text },
  };

  /** As in `Descent`. */
  optimizer?: DescentOptions['optimizer'];
  /** As in `Descent`. */
  learningRate?: DescentOptions['learningRate'];
  /** As in `Descent`. */
  batchSize?: DescentOptions['batchSize'];
  /** As in `Descent`. */
  schedule?: DescentOptions['schedule'];
  /** As in `Descent`. */
  basis?: DescentOptions['basis'];

  protected readonly offeredControls: readonly string[] = [...transportControls, 'degree', ...descentControls];
  protected readonly usualControls: readonly string[] = ['play', 'step', 'reset', 'degree'];
  private readonly complete = memo(completeRows);
  private readonly runFor = memo((data: Dataset, _options: string, _resets: number): DescentRun => {
    return new DescentRun(data, this.descentOptions(), this.startOf(data));
  });
  private readonly arrivals = memo((data: Dataset, count: number) => new Fits(data, count));
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** The descent as it stands; `undefined` until it has data and valid settings. */
  get descent(): Descent | undefined {
    const run = this.model && this.currentRun();
    run?.catchUp();
    return run instanceof DescentRun ? run.descent : undefined;
  }

  private descentOptions(): DescentOptions {
    const { degree = 2, optimizer, learningRate, batchSize, schedule, basis, seed } = this;
    return { degree, optimizer, learningRate, batchSize, schedule, basis, seed };
  }

  /** The rows of a run, in their order of arrival. */
  protected runData(data: Dataset): Dataset {
    return this.complete(data);
  }

  protected startOf(data: Dataset): Start {
    return { count: data.x.length };
  }

  protected descentRun(data: Dataset): DescentRun {
    return this.runFor(this.runData(data), JSON.stringify(this.descentOptions()), this.resets);
  }

  protected arrived(run: DescentRun): Dataset {
    return this.arrivals(run.data, run.count).rows;
  }

  protected currentRun(): Run | undefined {
    const data = this.source();
    return data && this.descentRun(data);
  }

  protected currentModel(): Model | undefined {
    const data = this.source();
    if (!data) return undefined;
    const run = this.descentRun(data);
    return this.arrivals(run.data, run.count).at(run.options.degree);
  }

  protected override updated(): void {
    super.updated();
    this.prepareFits(400);
  }

  /** Uses the time when nothing is moving to make the degree slider's next drag smooth. */
  private prepareFits(delay: number): void {
    clearTimeout(this.idleTimer);
    if (!this.onScreen || this.playing) return;
    this.idleTimer = setTimeout(() => {
      const run = this.onScreen && this.run;
      if (run instanceof DescentRun && this.arrivals(run.data, run.count).prepareNext(highestDegree))
        this.prepareFits(20);
    }, delay);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.idleTimer);
  }

  protected drawData(data: Dataset): unknown {
    const run = this.descentRun(data);
    const wide = this.width > 640;
    const look = this.look(data);
    const height = look.height ?? (wide ? 320 : 260);
    return html`<div class="pair ${wide ? 'wide' : ''}">
        ${chasePlot(this.arrived(run), this.model, run, { ...look, height })}${lossPlot(run, wide ? height : 170)}
      </div>`;
  }

  protected drawResult(data: Dataset): unknown {
    return descentStatus(this.descentRun(data));
  }

  protected drawSettings(shown: Set<string>): unknown {
    return controls(...this.transport(shown), shown.has('degree') && degreeSlider(this), ...descentMenus(this, shown));
  }
}
