import { sharedLines } from './data.js';

export const nistNames = [
  ...['Norris', 'Pontius', 'NoInt1', 'NoInt2', 'Filip', 'Longley'],
  ...['Wampler1', 'Wampler2', 'Wampler3', 'Wampler4', 'Wampler5'],
];

/** One of NIST's Statistical Reference Datasets: certified values in the header, then rows from line 61, y first. */
export function readNist(name: string) {
  const lines = sharedLines(`nist/${name}.dat`).map((line) => line.trim());
  const numbers = (line: string) => line.split(/\s+/).map(Number);
  const after = (label: RegExp) => numbers((lines.find((line) => label.test(line)) ?? '').replace(label, ''));
  const certified = lines.filter((line) => /^B\d+\s/.test(line)).map(numbers);
  const rows = lines.slice(60).map(numbers);
  const intercept = !name.startsWith('NoInt');
  return {
    x: rows.map((row) => row.slice(1)),
    y: rows.map((row) => row[0]),
    options: { degree: name === 'Longley' ? 1 : certified.length - Number(intercept), intercept },
    coefficients: certified.map((row) => row[1]),
    standardErrors: certified.map((row) => row[2]),
    residualStandardError: after(/^Standard Deviation\s+(?=\d)/)[0],
    rSquared: after(/^R-Squared\s+/)[0],
    fStatistic: after(/^Regression\s+(?=\d)/)[3],
  };
}
