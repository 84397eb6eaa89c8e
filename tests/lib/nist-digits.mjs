// Prints the correct digits of the worst coefficient on each NIST data set, beside the benchmark's peers.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { runnerImport } from 'vite';
import { inRoot } from '../../tools/paths.mjs';

const source = async (path) => (await runnerImport(inRoot(path))).module;
const peer = (name) => import(pathToFileURL(createRequire(inRoot('tests/bench/package.json')).resolve(name)));

const { fit } = await source('web/lib/index.ts');
const { nistNames, readNist } = await source('tests/lib/support/nist.ts');
const { fixture } = await source('tests/lib/support/data.ts');
const { exactFit } = await source('tests/lib/support/exact.ts');
const [d3, vega, ml, regression] = await Promise.all(
  ['d3-regression', 'vega-statistics', 'ml-regression-polynomial', 'regression'].map(peer),
);
const numpy = fixture('numpy/nist.json');

function digits(found, certified) {
  if (!found) return '–';
  const errors = certified.map((value, k) => Math.abs(found.at(k - certified.length) - value) / Math.abs(value || 1));
  return Math.max(0, Math.min(15, -Math.log10(Math.max(...errors)) || 0)).toFixed(1);
}

function row(name) {
  const { x, y, options, coefficients, standardErrors } = readNist(name);
  const { degree, intercept } = options;
  const model = fit(x, y, options);
  const columns = model.inputs.map((_, j) => x.map((values) => values[j]));
  const pairs = x.map(([value], i) => [value, y[i]]);
  const oneInput = columns.length === 1;
  const plain = oneInput && intercept;
  const found = {
    'Exact, from doubles': exactFit(columns, y, model.terms.slice(intercept ? 0 : 1)).coefficients,
    polyreg: model.coefficients,
    'NumPy `Polynomial.fit`': numpy[name]['Polynomial.fit'],
    'NumPy `polyfit` or `lstsq`': numpy[name].polyfit ?? numpy[name].lstsq,
    d3: plain && d3.regressionPoly().order(degree)(pairs).coefficients,
    vega: plain && vega.regressionPoly(pairs, ...[0, 1].map((j) => (pair) => pair[j]), degree).coef,
    ml: oneInput && new ml.PolynomialRegression(columns[0], y, degree, { interceptAtZero: !intercept }).coefficients,
    regression: plain && regression.default.polynomial(pairs, { order: degree, precision: 30 }).equation.reverse(),
  };
  return {
    'Data set': name,
    ...Object.fromEntries(Object.entries(found).map(([label, values]) => [label, digits(values, coefficients)])),
    "polyreg's standard errors": digits(model.standardErrors, standardErrors),
  };
}

const rows = nistNames.map(row);
const header = Object.keys(rows[0]);
for (const cells of [header, header.map(() => '---'), ...rows.map(Object.values)])
  console.log(`| ${cells.join(' | ')} |`);
