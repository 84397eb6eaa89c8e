import type { ColumnInfo, Overview, Settings } from './types.js';

export const defaultSettings: Settings = {
  x: [],
  y: '',
  weighting: 'none',
  weightColumn: '',
  newReading: null,
  degree: 'auto',
  interactions: true,
  intercept: true,
  ridge: 0,
  robust: 'none',
  level: 0.95,
  excluded: [],
};

export const usableColumns = (overview: Overview | undefined): ColumnInfo[] =>
  overview?.columns.filter(({ kind }) => kind !== 'text') ?? [];

const sideColumn = /^(?:rownames|index|id|no\.?|#|column1|u|sd|sigma|unc\w*|err(?:or)?|w|weights)$/i;

/** Keeps the chosen columns if the table has them. If not, takes the first for x and the last for y. */
export function suitedTo(overview: Overview, settings: Settings): Settings {
  const names = usableColumns(overview).map(({ name }) => name);
  const kept = names.includes(settings.weightColumn) ? settings : { ...settings, weighting: 'none' as const };
  if ([...settings.x, settings.y].every((name) => names.includes(name))) return kept;
  const likely = names.filter((name) => !sideColumn.test(name));
  const choices = likely.length >= 2 ? likely : names;
  return { ...kept, x: choices.slice(0, 1), y: choices.at(-1) ?? '' };
}

/** What the degrees are compared under. The library scores neither robust fits nor a ridge that picks its own λ. */
export function forComparison(settings: Settings): Settings {
  return { ...settings, robust: 'none', ridge: settings.ridge === 'auto' ? 0 : settings.ridge };
}

/** Equal for settings that give the same comparison of degrees. */
export function comparisonKey(settings: Settings): string {
  const { degree, level, newReading, ...rest } = forComparison(settings);
  return JSON.stringify(rest);
}
