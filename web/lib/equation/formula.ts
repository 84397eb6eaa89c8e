import type { Estimates } from '../estimates.js';
import { replyOf } from '../wasm/core.js';

export interface Variable {
  centre: number;
  scale: number;
  nodes: number[];
}

export interface FormulaTerm {
  coefficient: number;
  /** How far printing may round the coefficient. */
  allowance: number;
  /** `[input, exponent]` pairs. */
  powers: [number, number][];
}

/** The form that the core chose, as in cpp/include/polyreg/equation.hpp. Terms with coefficient 0 are left out. */
export interface Formula {
  form: 'powers' | 'centred' | 'newton';
  variables: Variable[];
  terms: FormulaTerm[];
}

export function formulaOf(model: Estimates, tolerance: number): Formula {
  const reply = replyOf(model.core().findEquation(tolerance));
  const { inputs, powers } = reply.terms();
  const [coefficients, allowances] = [reply.list(), reply.list()];
  const terms = powers.map((term, j) => ({ coefficient: coefficients[j], allowance: allowances[j], powers: term }));
  return {
    form: (['powers', 'centred', 'newton'] as const)[reply.number()],
    variables: reply.repeat(inputs, () => ({ centre: reply.number(), scale: reply.number(), nodes: reply.list() })),
    terms: terms.filter(({ coefficient }) => coefficient !== 0),
  };
}

/** The value with the fewest digits, from `least`, that is within `allowance`. Whole digits are all kept. */
export function rounded(value: number, allowance: number, least: number): number {
  const whole = Math.abs(value) < 1e15 ? Math.ceil(Math.log10(Math.abs(value))) : 0;
  for (let digits = Math.max(least, whole); digits < 17; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.abs(candidate - value) <= allowance) return candidate;
  }
  return value;
}
