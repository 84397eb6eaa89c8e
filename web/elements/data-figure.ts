import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations } from 'lit';
import type { Model } from 'polyreg';
import type { TableOptions } from 'polyreg/table';
import { invalid, shown } from '../lib/errors.js';
import { choiceIndex, finite, suggestion } from '../lib/options.js';
import type { BandKind, DatasetName, ElementData } from './api.js';
import { text, value } from './attributes.js';
import { datasetFrom } from './data/columns.js';
import type { Dataset } from './data/dataset.js';
import { Loader } from './data/loader.js';
import { namedDataset } from './data/named.js';
import { type Axis, attempt, Figure, memo } from './drawing/index.js';
import { bandKinds, type Look } from './scenes/fit-view.js';

export const waiting = html`<p class="waiting">Loading the data…</p>`;
const axisTypes = ['linear', 'time', 'local-time'] as const;

/**
 * What the four elements share: where their data come from, their model, and their events.
 *
 * @fires {CustomEvent<{ model: Model }>} fit - There is a new model. Bubbles.
 * @fires {CustomEvent<{ message: string }>} error - The element shows a new error.
 * @csspart figure - The whole figure.
 * @csspart equation - The fitted equation.
 * @csspart error - The box that shows an error.
 * @cssprop --polyreg-background - The figure's background.
 * @cssprop --polyreg-surface - The background of panels and grouped buttons.
 * @cssprop --polyreg-text - Text.
 * @cssprop --polyreg-muted - Ticks, captions and shading.
 * @cssprop --polyreg-grid - Lines between table rows.
 * @cssprop --polyreg-border - The borders of controls.
 * @cssprop --polyreg-train - The points, and training error.
 * @cssprop --polyreg-held - Held-out error.
 * @cssprop --polyreg-fit - The exact fit and its band.
 * @cssprop --polyreg-descent - The descent curve, its batch and its loss.
 * @cssprop --polyreg-truth - The curve behind synthetic data.
 * @cssprop --polyreg-danger - Errors.
 * @cssprop --polyreg-padding - The space around the figure, inside its background.
 * @cssprop --polyreg-font - The font family.
 */
export abstract class DataFigure extends Figure {
  static override styles: CSSResultGroup = [
    Figure.styles,
    css`
      .figure { padding: var(--polyreg-padding, 12px); border-radius: 8px; }
      .result { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 24px; min-height: 50px; margin-top: 4px; }
      .result .readouts { margin: 0; gap: 4px 20px; }
      .result .readouts div { min-width: 54px; }
      .equation { flex: 1 1 280px; margin: 0; color: var(--_fit); font-size: 17px; font-weight: 600; overflow-wrap: anywhere; }
      .equation.long { font-size: 13px; }
      .equation span { display: inline-block; white-space: pre-wrap; }
      .equation sup { font-size: 0.7em; line-height: 0; }
      .waiting { display: grid; place-items: center; min-height: 240px; margin: 0; color: var(--_muted); }
    `,
  ];

  static override properties: PropertyDeclarations = {
    data: { attribute: false },
    src: { converter: text },
    x: { converter: text },
    y: { converter: text },
    datasetName: { attribute: 'dataset', converter: text },
    n: { converter: value },
    noise: { converter: value },
    seed: { converter: value },
    degree: { converter: value },
    band: { converter: text },
    level: { converter: value },
    controls: { converter: text },
    height: { converter: value },
    xLabel: { attribute: 'x-label', converter: text },
    yLabel: { attribute: 'y-label', converter: text },
    xType: { attribute: 'x-type', converter: text },
    header: { converter: value },
    delimiter: { converter: text },
    decimal: { converter: text },
    dateOrder: { attribute: 'date-order', converter: text },
    encoding: { converter: text },
  };

  static {
    // Frameworks set a property where one exists, and every element already has a read-only `dataset`.
    Object.defineProperty(DataFigure.prototype, 'dataset', {
      get(this: DataFigure): DOMStringMap {
        return Reflect.get(HTMLElement.prototype, 'dataset', this);
      },
      set(this: DataFigure, name: DatasetName): void {
        this.datasetName = name;
      },
    });
  }

  /** Named columns such as `{ x, y }`, records, pairs, or a table from `readTable`. */
  data?: ElementData;
  /** The address of a table. */
  src?: string;
  /** The column along the horizontal axis. */
  x?: string;
  /** The column to predict. */
  y?: string;
  /** A built-in data set. */
  datasetName?: DatasetName;
  /** The size of a synthetic data set. */
  n?: number;
  /** The standard deviation of a synthetic data set's noise. */
  noise?: number;
  /** Seeds the noise and the order of the batches. Default 0. */
  seed?: number;
  /** Default 2. */
  degree?: number | 'auto';
  /** The band around the exact fit. */
  band?: BandKind;
  /** The band's level. Default 0.95. */
  level?: number;
  /** The controls to show, separated by spaces, or "all" or "none". */
  controls?: string;
  /** The main plot's height in px. */
  height?: number;
  /** Replaces the name of the horizontal axis. */
  xLabel?: string;
  /** Replaces the name of the vertical axis. */
  yLabel?: string;
  /** Shows x as plain numbers, or as epoch milliseconds in UTC or the reader's zone. */
  xType?: (typeof axisTypes)[number];
  /** As in `readTable`. */
  header?: TableOptions['header'];
  /** As in `readTable`. */
  delimiter?: string;
  /** As in `readTable`. */
  decimal?: TableOptions['decimal'];
  /** As in `readTable`. */
  dateOrder?: TableOptions['dateOrder'];
  /** As in `readTable`. */
  encoding?: string;

  protected abstract readonly offeredControls: readonly string[];
  protected abstract readonly usualControls: readonly string[];
  protected readonly usualBand: BandKind = 'none';
  private announced: unknown;
  private readonly loader = new Loader(this);
  private readonly ownDataset = memo(datasetFrom);
  private readonly builtInDataset = memo(namedDataset);

  /** The exact fit of what the element holds now; `undefined` while it is loading or has no fit. */
  get model(): Model | undefined {
    try {
      return this.currentModel();
    } catch {
      return undefined;
    }
  }

  protected abstract currentModel(): Model | undefined;

  /** Draws the plots, once the data are there. */
  protected abstract drawData(data: Dataset): unknown;
  protected abstract drawSettings(shown: Set<string>): unknown;
  protected abstract drawResult(data: Dataset): unknown;

  /** The page's own data, from `data`, `src` or a child, in that order. */
  protected ownData(): Dataset | 'loading' | undefined {
    const { header, delimiter, decimal, dateOrder, encoding } = this;
    const given = this.data ?? this.loader.table(this.src, { header, delimiter, decimal, dateOrder, encoding });
    return given === undefined || given === 'loading' ? given : this.ownDataset(given, this.x, this.y);
  }

  protected namedData(name: DatasetName): Dataset {
    return this.builtInDataset(name, this.n, this.noise, this.seed ?? 0);
  }

  protected noData(): Dataset {
    throw invalid('There are no data. Give a src, a dataset, a child <script type="text/csv"> or the data property.');
  }

  /** The data, or `undefined` while they are loading. */
  protected source(): Dataset | undefined {
    const own = this.ownData();
    if (own === 'loading') return undefined;
    return own ?? (this.datasetName ? this.namedData(this.datasetName) : this.noData());
  }

  protected get renamesAxes(): boolean {
    return true;
  }

  protected look({ xAxis, yAxis }: Pick<Dataset, 'xAxis' | 'yAxis'>): Look {
    const band = (this.band as string) === '' ? 'confidence' : (this.band ?? this.usualBand);
    choiceIndex('band', band, bandKinds);
    if (this.xType !== undefined) choiceIndex('x-type', this.xType, axisTypes);
    const names: Partial<this> = this.renamesAxes ? this : {};
    const x: Axis = { ...xAxis, label: names.xLabel ?? xAxis.label, type: names.xType ?? xAxis.type };
    const y: Axis = { ...yAxis, label: names.yLabel ?? yAxis.label };
    const height = this.height === undefined ? undefined : finite('height', this.height, 120);
    return { x, y, band, level: this.level ?? 0.95, height };
  }

  protected shownControls(): Set<string> {
    const names: readonly string[] = this.controls?.match(/[^\s,]+/g) ?? this.usualControls;
    if (names.includes('all')) return new Set(this.offeredControls);
    const unknown = names.find((name) => name !== 'none' && !this.offeredControls.includes(name));
    if (unknown) throw invalid(`There is no control ${shown(unknown)}. ${suggestion(unknown, this.offeredControls)}`);
    return new Set(names);
  }

  /** The controls come straight after the plots, so that text that changes length never moves them. */
  protected draw(): unknown {
    const data = this.source();
    if (!data) return waiting;
    return html`${attempt(() => this.drawData(data))}${this.drawSettings(this.shownControls())}
      ${attempt(() => this.drawResult(data))}${data.note ? html`<p class="note">${data.note}</p>` : nothing}`;
  }

  protected override updated(): void {
    const message = this.renderRoot.querySelector('.error')?.textContent;
    const news = message || this.model;
    if (news === this.announced) return;
    this.announced = news;
    // An error event that bubbled would reach window.onerror.
    if (message) this.dispatchEvent(new CustomEvent('error', { detail: { message } }));
    else if (news)
      this.dispatchEvent(new CustomEvent('fit', { detail: { model: news }, bubbles: true, composed: true }));
  }
}
