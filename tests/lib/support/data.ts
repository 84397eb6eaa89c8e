import { readFileSync } from 'node:fs';
import { sharedData, sharedDataMissing } from '../../support/paths.js';

export const fixture = (path: string) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8'));

/** The members of a fixture, as [name, case] pairs for `test.for`. */
export const named = (cases: object) => Object.entries(cases);

export const sharedLines = (path: string) => readFileSync(sharedData(path), 'utf8').trimEnd().split(/\r?\n/);

export const tables: Record<string, Record<string, number[]>> = fixture('r/data.json');
export const { speed, dist } = tables.cars;

/** A stored table, or a public one read in place. Skips the test where the public files are absent. */
export function table(name: string, skip: (condition: boolean) => void): Record<string, number[]> {
  if (name in tables) return tables[name];
  skip(sharedDataMissing);
  const [header, ...rows] = sharedLines(`real/${name}.csv`).map((line) => line.split(','));
  return Object.fromEntries(header.map((column, j) => [column, rows.map((row) => Number(row[j]))]));
}

export const sequence = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, i) => make(i));
export const evenly = (from: number, to: number, count: number) =>
  sequence(count, (i) => from + ((to - from) * i) / (count - 1));
export const rowsOf = (...columns: number[][]) => columns[0].map((_, i) => columns.map((column) => column[i]));
export const total = (values: ArrayLike<number>) => Array.from(values).reduce((a, b) => a + b, 0);

/** The small hard cases, without those that must be refused. */
export const solvableCases = fixture('cases/fits.json').filter((item) => !item.error);
export const caseOptions = ({ degree, weights, intercept }) => ({
  degree,
  ...(weights && { weights }),
  ...(intercept === false && { intercept }),
});

/** A seeded generator that owes nothing to the library: a Weyl sequence through an integer hash. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x2545f491);
  const word = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (again ^ (again >>> 15)) >>> 0;
  };
  const uniform = (from = 0, to = 1) => from + ((to - from) * ((word() >>> 11) * 2 ** 32 + word())) / 2 ** 53;
  const integer = (least: number, most: number) => Math.floor(uniform(least, most + 1));
  return {
    uniform,
    integer,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    decades: (from: number, to: number) => 10 ** uniform(from, to),
    pick: <T>(choices: readonly T[]) => choices[integer(0, choices.length - 1)],
  };
}
export type Random = ReturnType<typeof seeded>;

/** A noisy wave over x drawn uniformly from [from, to]. */
export function wave(n: number, seed = 0, from = 0, to = 1) {
  const random = seeded(seed);
  const t = sequence(n, () => random.uniform());
  return { x: t.map((u) => from + (to - from) * u), y: t.map((u) => Math.sin(5 * u) + 0.2 * random.normal()) };
}
