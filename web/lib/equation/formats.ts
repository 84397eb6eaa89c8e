import { PolyregError } from '../errors.js';
import { Expression, type Notation } from './expression.js';
import { type Formula, rounded } from './formula.js';
import { distinct, identifiers, latexName, textName } from './names.js';

export type Writer = (formula: Formula, names: readonly string[], decimal: string) => string;

function aliasesFor(names: readonly string[]): string[] {
  return distinct(
    names.map((_, input) => (names.length === 1 ? 't' : `t${input + 1}`)),
    names,
  );
}

/** `y = …`, then what each centred variable is. */
function statement(
  formula: Formula,
  notation: Notation,
  names: readonly string[],
  spell: (name: string) => string,
  joints: [string, string],
): string {
  const expression = new Expression(formula, notation, names.map(spell), aliasesFor(names).map(spell));
  const [response] = distinct([names.includes('y') ? 'f' : 'y'], names);
  const definitions = expression.definitions().map(([alias, value]) => `${alias} = ${value}`);
  return `${spell(response)} = ${expression.sum()}${definitions.length > 0 ? joints[0] : ''}${definitions.join(joints[1])}`;
}

export const text: Writer = (formula, names, decimal) => {
  const notation: Notation = {
    number: (value, allowance) => String(rounded(value, allowance, 4)).replace('.', decimal),
    space: ' ',
    times: '*',
    quotient: (top, bottom) => `${top}/${bottom}`,
    power: (base, exponent) => `${base}^${exponent}`,
    nests: false,
  };
  return statement(formula, notation, names, textName, [', where ', ' and ']);
};

export const latex: Writer = (formula, names, decimal) => {
  const notation: Notation = {
    number: (value, allowance) =>
      String(rounded(value, allowance, 4))
        .replace('.', decimal === ',' ? '{,}' : '.')
        .replace(/e\+?(.+)/, ' \\times 10^{$1}'),
    space: ' ',
    times: '\\,',
    quotient: (top, bottom) => `\\frac{${top.replace(/^\((.*)\)$/, '$1')}}{${bottom}}`,
    power: (base, exponent) => `${base}^{${exponent}}`,
    nests: false,
  };
  return statement(formula, notation, names, latexName, [',\\quad ', ',\\quad ']);
};

interface Language {
  open(parameters: readonly string[]): string;
  constant: string;
  variable: string;
  indent: string;
  end: string;
  close: string[];
}

const codeNotation: Notation = {
  // A point keeps C's arithmetic out of integers.
  number: (value) => String(value).replace(/^\d+$/, '$&.0'),
  space: ' ',
  times: ' * ',
  quotient: (top, bottom) => `${top} / ${bottom}`,
  nests: true,
};

function code(language: Language): Writer {
  return (formula, names) => {
    const parameters = identifiers(names);
    const aliases = aliasesFor(parameters);
    const expression = new Expression(formula, codeNotation, parameters, aliases);
    const lines = expression.definitions().map(([alias, value]) => `${language.constant}${alias} = ${value}`);
    // A statement for each term, since compilers limit the depth of one sum.
    const [first, ...rest] = expression.parts();
    const [sum] = distinct(['y'], parameters);
    if (rest.length > 0) lines.push(`${language.variable}${sum} = ${first}`);
    for (const part of rest) lines.push(part.startsWith('-') ? `${sum} -= ${part.slice(1)}` : `${sum} += ${part}`);
    lines.push(`return ${rest.length > 0 ? sum : first}`);
    return [
      language.open(parameters),
      ...lines.map((line) => language.indent + line + language.end),
      ...language.close,
    ].join('\n');
  };
}

export const js = code({
  open: (parameters) => `(${parameters.join(', ')}) => {`,
  constant: 'const ',
  variable: 'let ',
  indent: '  ',
  end: ';',
  close: ['}'],
});

export const python = code({
  open: (parameters) => `def polynomial(${parameters.join(', ')}):`,
  constant: '',
  variable: '',
  indent: '    ',
  end: '',
  close: [],
});

export const c = code({
  open: (parameters) => `double polynomial(${parameters.map((name) => `double ${name}`).join(', ')}) {`,
  constant: 'const double ',
  variable: 'double ',
  indent: '  ',
  end: ';',
  close: ['}'],
});

const excelLengthLimit = 8192;

export const excel: Writer = (formula, cells, decimal) => {
  const literal = (value: number): string => String(value).replace('.', decimal).toUpperCase();
  const notation: Notation = {
    // Excel reads 15 digits of a number but computes in full doubles, so a sum carries any more that matter.
    number(value, allowance) {
      const head = Number(value.toPrecision(15));
      if (Math.abs(value - head) <= allowance) return literal(head);
      return `(${literal(head)}${value > head ? '+' : '-'}${literal(Number(Math.abs(value - head).toPrecision(3)))})`;
    },
    space: '',
    times: '*',
    quotient: (top, bottom) => `${top}/${bottom}`,
    power: (base, exponent) => `${base}^${exponent}`,
    nests: true,
  };
  const written = `=${new Expression(formula, notation, cells).sum()}`;
  if (written.length <= excelLengthLimit) return written;
  throw new PolyregError(
    'limit-exceeded',
    `This formula takes ${written.length} characters, and Excel allows ${excelLengthLimit}. Use fewer terms or another format.`,
  );
};
