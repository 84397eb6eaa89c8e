import type { TemplateResult } from 'lit';
import type { BandKind, DescentSettings } from './api.js';
import { formatCount, formatNumber, select, slider } from './drawing/index.js';

export const highestDegree = 15;
export const optimizers = { sgd: 'SGD', momentum: 'Momentum', adam: 'Adam' } as const;
export const schedules = { decay: 'Decaying', constant: 'Constant' } as const;
export const bases = {
  orthogonal: 'Orthogonal',
  chebyshev: 'Chebyshev',
  legendre: 'Legendre',
  hermite: 'Hermite',
  scaled: 'Scaled powers',
  standardized: 'Standardized powers',
  raw: 'Raw powers',
} as const;
const bands = { none: 'None', confidence: 'Confidence', prediction: 'Prediction' } as const;
const rates = ['auto', 1e-12, 1e-9, 1e-6, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10] as const;
const batches = [1, 2, 4, 8, 16, 32, 64, 'full'] as const;
const speeds = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

/** A menu that sets one property. A value that came from an attribute joins the options. */
function menu<Host, Key extends keyof Host>(
  host: Host,
  key: Key,
  label: string,
  usual: Host[Key],
  options: (readonly [unknown, string])[],
): TemplateResult {
  const value = host[key] ?? usual;
  const listed = options.some(([option]) => option === value) ? options : [...options, [value, String(value)] as const];
  return select<unknown>({
    label,
    value,
    options: listed,
    onChange: (picked) => Object.assign(host as object, { [key]: picked }),
  });
}

function numbers(values: readonly (number | string)[], word: string, unit = ''): [unknown, string][] {
  return values.map((value) => [value, typeof value === 'number' ? formatNumber(value) + unit : word]);
}

export function degreeSlider(host: { degree?: number | 'auto' }, fitted = 2): TemplateResult {
  const value = typeof host.degree === 'number' ? host.degree : fitted;
  const max = Math.min(50, Math.max(highestDegree, value));
  return slider({ label: 'Degree', value, min: 0, max, onChange: (degree) => Object.assign(host, { degree }) });
}

export function windowSlider(host: { window?: number }, value: number): TemplateResult {
  const format = (rows: number): string => `${formatCount(rows)} points`;
  const onChange = (window: number): unknown => Object.assign(host, { window });
  return slider({ label: 'Window', value, min: 20, max: Math.max(400, value), step: 10, format, onChange });
}

export function bandMenu(host: { band?: BandKind }, usual: BandKind): TemplateResult {
  return menu(host, 'band', 'Band', usual, Object.entries(bands));
}

export function speedMenu(host: { speed?: number }): TemplateResult {
  return menu(host, 'speed', 'Speed', 1, numbers(speeds, '', '×'));
}

export const descentControls = ['optimizer', 'rate', 'schedule', 'batch', 'basis'];

export function descentMenus(host: DescentSettings, shown: Set<string>): (TemplateResult | false)[] {
  return [
    shown.has('optimizer') && menu(host, 'optimizer', 'Optimiser', 'sgd', Object.entries(optimizers)),
    shown.has('rate') && menu(host, 'learningRate', 'Learning rate', 'auto', numbers(rates, 'Automatic')),
    shown.has('schedule') && menu(host, 'schedule', 'Schedule', 'decay', Object.entries(schedules)),
    shown.has('batch') && menu(host, 'batchSize', 'Batch size', 8, numbers(batches, 'All points')),
    shown.has('basis') && menu(host, 'basis', 'Basis', 'orthogonal', Object.entries(bases)),
  ];
}
