// The published types. Lit and d3 are bundled, so nothing here may reach their types.
import type {
  Column,
  Descent,
  DescentOptions,
  FitOptions,
  Model,
  NamedColumns,
  SampleName,
  StreamOptions,
  Value,
} from 'polyreg';
import type { Table, TableOptions } from 'polyreg/table';

/** Named columns such as `{ x, y }`, records, `[x, y]` pairs, or a table from `readTable`. */
export type ElementData = NamedColumns | readonly object[] | Table;
export type DatasetName = 'cars' | 'drift' | Exclude<SampleName, 'flat'>;
export type BandKind = 'none' | 'confidence' | 'prediction';
export type FitEvent = CustomEvent<{ model: Model }>;
export type DescentSettings = Pick<DescentOptions, 'optimizer' | 'learningRate' | 'batchSize' | 'schedule' | 'basis'>;

/** What every element has. An attribute and its property share a name, but for `dataset` and `datasetName`. */
export interface PolyregElement
  extends HTMLElement,
    Pick<TableOptions, 'header' | 'delimiter' | 'decimal' | 'dateOrder' | 'encoding'> {
  data?: ElementData;
  src?: string;
  x?: string;
  y?: string;
  datasetName?: DatasetName;
  n?: number;
  noise?: number;
  seed?: number;
  degree?: number | 'auto';
  band?: BandKind;
  level?: number;
  controls?: string;
  height?: number;
  xLabel?: string;
  yLabel?: string;
  xType?: 'linear' | 'time' | 'local-time';
  /** The exact fit of what the element holds now; `undefined` while it is loading or has no fit. */
  readonly model: Model | undefined;
  /** Resolves once the latest changes are drawn. */
  readonly updateComplete: Promise<boolean>;
}

export interface PolyregPlayerElement extends PolyregElement {
  degree?: number;
  autoplay?: boolean;
  speed?: number;
  playing: boolean;
  /** Pauses, and takes `count` steps. */
  step(count?: number): void;
  /** Goes back to step 0. */
  reset(): void;
}

export interface PolyregFitElement extends PolyregElement, Pick<FitOptions, 'intercept' | 'ridge' | 'robust'> {}

export interface PolyregDescentElement extends PolyregPlayerElement, DescentSettings {
  readonly descent: Descent | undefined;
}

export interface PolyregStreamElement
  extends PolyregPlayerElement,
    Pick<StreamOptions, 'window' | 'span' | 'halfLife'> {
  /** Adds one point, or columns of them. */
  push(x: Value | Column, y: Value | Column): void;
}

export interface PolyregPlaygroundElement extends PolyregDescentElement {
  window?: number;
  share?: boolean;
  embedSrc?: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'polyreg-fit': PolyregFitElement;
    'polyreg-descent': PolyregDescentElement;
    'polyreg-stream': PolyregStreamElement;
    'polyreg-playground': PolyregPlaygroundElement;
  }

  interface GlobalEventHandlersEventMap {
    fit: FitEvent;
  }
}
