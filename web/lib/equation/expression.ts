import type { Formula, FormulaTerm } from './formula.js';

/** How one format spells arithmetic. */
export interface Notation {
  /** A number that is not negative, which may be rounded within `allowance`. */
  number(value: number, allowance: number): string;
  /** Around + and −. */
  space: string;
  times: string;
  quotient(top: string, bottom: string): string;
  /** Without it, a power is written as a product. */
  power?(base: string, exponent: number): string;
  /** Whether a curve of one input is nested by Horner's rule. Newton's form always is. */
  nests: boolean;
}

/** Writes a formula's expressions. Centred inputs go by their `aliases`, or are written out where there is none. */
export class Expression {
  private readonly formula: Formula;
  private readonly notation: Notation;
  private readonly names: readonly string[];
  private readonly aliases: readonly string[];

  constructor(formula: Formula, notation: Notation, names: readonly string[], aliases: readonly string[] = []) {
    this.formula = formula;
    this.notation = notation;
    this.names = names;
    this.aliases = aliases;
  }

  /** `[alias, expression]` for each centred input that is used. */
  definitions(): [string, string][] {
    const { form, terms, variables } = this.formula;
    const used = new Set(terms.flatMap(({ powers }) => powers.map(([input]) => input)));
    const inputs = form === 'centred' ? [...variables.keys()].filter((input) => used.has(input)) : [];
    return inputs.map((input) => [this.aliases[input], this.shifted(input, variables[input].centre)]);
  }

  /** The signed parts of the sum: one if it is nested, and otherwise one per term. */
  parts(): string[] {
    const { form, terms, variables } = this.formula;
    if (terms.length === 0) return [this.notation.number(0, 0)];
    if (variables.length === 1 && (this.notation.nests || form === 'newton')) return [this.nested()];
    return terms.map((term) =>
      this.product(
        term,
        term.powers.flatMap(([input, exponent]) => this.factors(input, exponent)),
      ),
    );
  }

  sum(): string {
    return this.parts().reduce((sum, part) => this.plus(sum, part));
  }

  private plus(left: string, right: string): string {
    const { space } = this.notation;
    return right.startsWith('-') ? `${left}${space}-${space}${right.slice(1)}` : `${left}${space}+${space}${right}`;
  }

  private signed(value: number, allowance = 0): string {
    return (value < 0 ? '-' : '') + this.notation.number(Math.abs(value), allowance);
  }

  /** (x − centre) / scale. */
  private shifted(input: number, centre: number): string {
    const { scale } = this.formula.variables[input];
    const top = centre === 0 ? this.names[input] : `(${this.plus(this.names[input], this.signed(-centre))})`;
    return scale === 1 ? top : this.notation.quotient(top, this.signed(scale));
  }

  /** The factor that takes an input from exponent `k` to `k + 1`. */
  private factor(input: number, k: number): string {
    const { form, variables } = this.formula;
    if (form === 'powers') return this.names[input];
    const { centre, nodes } = variables[input];
    if (form === 'centred' && this.aliases.length > 0) return this.aliases[input];
    return `(${this.shifted(input, form === 'newton' ? nodes[k] : centre)})`;
  }

  private factors(input: number, exponent: number): string[] {
    if (this.notation.power !== undefined && exponent > 1 && this.formula.form !== 'newton') {
      return [this.notation.power(this.factor(input, 0), exponent)];
    }
    return Array.from({ length: exponent }, (_, k) => this.factor(input, k));
  }

  private product({ coefficient, allowance }: FormulaTerm, factors: readonly string[]): string {
    const number = this.signed(coefficient, allowance);
    const product = factors.join(this.notation.times);
    if (product === '') return number;
    return !this.notation.nests && /^-?1$/.test(number)
      ? number.slice(0, -1) + product
      : number + this.notation.times + product;
  }

  private nested(): string {
    const byExponent = new Map(this.formula.terms.map((term) => [term.powers[0]?.[1] ?? 0, term]));
    const degree = Math.max(...byExponent.keys());
    let text = this.product(byExponent.get(degree) as FormulaTerm, []);
    let isSum = false;
    for (let k = degree - 1; k >= 0; k--) {
      const factor = this.factor(0, k);
      text = isSum ? `${factor}${this.notation.times}(${text})` : `${text}${this.notation.times}${factor}`;
      const term = byExponent.get(k);
      isSum = term !== undefined;
      if (term !== undefined) text = this.plus(this.product(term, []), text);
    }
    return text;
  }
}
