/** Evaluates exported equations as their readers would: by running code, or by parsing a formula. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Job {
  source: string;
  rows: number[][];
}

const lines = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' ').map(Number));

export const runJavaScript = (jobs: Job[]) =>
  jobs.map(({ source, rows }) => {
    const curve = new Function(`'use strict'; return (${source});`)();
    return rows.map((row) => curve(...row));
  });

export function runPython(jobs: Job[]): number[][] {
  const script = `
import json, sys
for job in json.load(sys.stdin, parse_int=float):
    scope = {}
    exec(job["source"], scope)
    [curve] = [value for name, value in scope.items() if name != "__builtins__"]
    print(*[curve(*row) for row in job["rows"]])`;
  return lines(execFileSync('python3', ['-c', script], { input: JSON.stringify(jobs), encoding: 'utf8' }));
}

export function runC(jobs: Job[]): number[][] {
  const definitions = jobs.map(({ source, rows }, k) => {
    const name = /(\w+)\s*\(/.exec(source)?.[1];
    const table = rows.map((row) => `{${row.map((value) => value.toExponential())}}`);
    return `#define ${name} curve${k}\n${source}\n#undef ${name}\nstatic const double rows${k}[][${rows[0].length}] = {${table}};`;
  });
  const calls = jobs.map(({ rows }, k) => {
    const call = `curve${k}(${rows[0].map((_, j) => `rows${k}[i][${j}]`)})`;
    return `for (int i = 0; i < ${rows.length}; i++) printf("%.17g ", ${call});\nputs("");`;
  });
  const folder = mkdtempSync(join(tmpdir(), 'polyreg-equation-'));
  try {
    const program = ['#include <math.h>', '#include <stdio.h>', ...definitions, 'int main(void) {', ...calls, '}'];
    writeFileSync(join(folder, 'main.c'), `${program.join('\n')}\n`);
    execFileSync('cc', ['-std=c99', '-pedantic', '-Werror', '-o', 'main', 'main.c'], { cwd: folder });
    return lines(execFileSync(join(folder, 'main'), { encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Evaluates + − * / ^, brackets and products written side by side. A spreadsheet reads 15 digits of a number, binds
 * a leading minus tighter than ^, and has no products without *.
 */
function evaluate(formula: string, variables: Map<string, number>, spreadsheet = false): number {
  const tokens = formula.match(/\d+\.?\d*(?:e[-+]?\d+)?|[a-z]\w*|\S/gi) ?? [];
  let next = 0;
  const take = (token: string) => tokens[next] === token && ++next > 0;
  const fail = (): never => {
    throw new Error(`Cannot read "${tokens[next - 1]}" in ${formula}`);
  };
  function atom(): number {
    if (take('-')) return -(spreadsheet ? atom() : power());
    if (take('(')) {
      const value = sum();
      return take(')') ? value : fail();
    }
    const token = tokens[next++] ?? '';
    if (/^\d/.test(token))
      return spreadsheet
        ? Number(
            Number(token)
              .toExponential()
              .replace(/(\.\d{14})\d+/, '$1'),
          )
        : Number(token);
    return variables.get(token) ?? fail();
  }
  const power = (): number => {
    const base = atom();
    if (!take('^')) return base;
    const exponent = atom();
    return spreadsheet && base === 0 && exponent === 0 ? Number.NaN : base ** exponent;
  };
  function product(): number {
    let value = power();
    for (;;) {
      if (take('/')) value /= power();
      else if (take('*') || (!spreadsheet && /^[\w(]/.test(tokens[next] ?? ''))) value *= power();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }
  const value = sum();
  return next++ === tokens.length ? value : fail();
}

export const runExcel = (jobs: Job[]) =>
  jobs.map(({ source, rows }) => {
    if (!source.startsWith('=') || source.length > 8192) throw new Error(`Not a formula that Excel takes: ${source}`);
    return rows.map((row) =>
      evaluate(source.slice(1), new Map(row.map((value, j) => [`${'ABCDEFGH'[j]}2`, value])), true),
    );
  });

/** Reads "y = …, where t = …" in the variables a, b, c, … */
export const runText = (jobs: Job[]) =>
  jobs.map(({ source, rows }) => {
    const plain = source
      .replace(/[⁻⁰¹²³⁴-⁹]+/g, (raised) => `^(${raised.normalize('NFKC')})`)
      .replaceAll('−', '-')
      .replace(/[×·]/g, '*');
    const definitions = plain
      .split(/(?:[,;]|\s|where|and)+(?=\w+ = )/)
      .map((part) => part.split(' = '))
      .reverse();
    return rows.map((row) => {
      const variables = new Map(row.map((value, j) => ['abcdefgh'[j], value]));
      for (const [name, formula] of definitions) variables.set(name, evaluate(formula, variables));
      return variables.get('y') as number;
    });
  });

export function runLatex(jobs: Job[]): number[][] {
  const asText = (latex: string) =>
    latex
      .replace(/\\(left|right)|\\text\{\s*(where|and)\s*\}/g, '')
      .replace(/\\(q?quad|[,; ])/g, ' ')
      .replace(/\\(times|cdot)/g, '*')
      .replace(/_\{(\d+)\}/g, '$1')
      .replace(/\^\{(-?\d+)\}/g, '^($1)')
      .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, '(($1)/($2))');
  return runText(jobs.map((job) => ({ ...job, source: asText(job.source) })));
}
