import { levelOf } from './bands.js';
import { invalid } from './errors.js';
import { blockNames, exponentsOf, namesOf } from './terms.js';
import type { Interval, Kinds, Label, Transform, Warning } from './types.js';
import { kindsOf, type Variables } from './variables.js';
import { warningsFor } from './warnings.js';
import * as core from './wasm/generated/calls.js';
import type { Resident } from './wasm/mailbox.js';

interface Lazy extends Partial<Record<keyof core.CoefficientTest, number[]>> {
  sparseTerms?: core.TermList;
  terms?: number[][];
  termNames?: string[];
  tests?: core.CoefficientTest[];
  covariance?: number[][];
}

/** Kept apart from the models, which a state store may freeze. */
const lazyParts = new WeakMap<Estimates, Lazy>();

const at = core.modelHeader;

function part(image: readonly number[], first: number, count: number): number[] {
  const values = new Array<number>(count);
  for (let i = 0; i < count; i++) values[i] = image[first + i];
  return values;
}

/** The numbers that describe a fit. What is undefined, or does not hold for the method, is NaN. */
export class Estimates {
  /** In the caller's units and the order of `terms`. For predictions use `predict`, which keeps more digits. */
  readonly coefficients: number[];
  readonly degree: number;
  readonly inputs: string[];
  /** Which variables are dates or times of day, both of which are fitted in milliseconds. */
  readonly kinds: Kinds;
  /** `[min, max]` of each input. */
  readonly domain: [number, number][];
  /** Rows used. */
  readonly n: number;
  /** Rows left out for a missing value. */
  readonly skipped: number;
  readonly degreesOfFreedom: number;
  /** The trace of the hat matrix: the count of fitted coefficients, or less under ridge. */
  readonly effectiveParameters: number;
  /** Σwr². */
  readonly rss: number;
  readonly rSquared: number;
  readonly adjustedRSquared: number;
  /** √(Σwr²/Σw). */
  readonly rmse: number;
  readonly residualStandardError: number;
  readonly aic: number;
  readonly bic: number;
  readonly fStatistic: number;
  /** Σ(r/σ)², after a fit with `sigma`. */
  readonly chiSquared: number;
  /** The λ used. */
  readonly ridge: number;
  readonly warnings: Warning[];

  /**
   * @internal The model as the core takes it, which lives here so that there is nothing to free. The fields above are
   * copied from it, and no caller sees it: see cpp/bindings/boundary/model_image.hpp.
   */
  readonly resident: Resident<'Model'>;
  /** @internal */
  protected readonly variables: Variables;

  /** @internal Models come from `fit`, `selectDegree`, streams, `Model.fromJSON` and `Model.fromCoefficients`. */
  constructor(image: Resident<'Model'>, variables: Variables) {
    if (!(image?.length > at.end && variables)) {
      throw invalid('Make a Model with fit, Model.fromCoefficients or Model.fromJSON.');
    }
    const inputs = variables.length;
    if (inputs !== image[at.inputs]) throw invalid('The saved state is damaged: it names other inputs than it has.');
    const count = image[at.coefficients] | 0;
    const first = at.end + (image[at.flatLength] | 0);
    const domain = new Array<[number, number]>(inputs);
    const names = new Array<string>(inputs);
    let next = first + count;
    for (let input = 0; input < inputs; input++) {
      domain[input] = [image[next++], image[next++]];
      names[input] = variables[input];
    }
    this.coefficients = part(image, first, count);
    this.degree = image[at.degree] | 0;
    this.inputs = names;
    this.kinds = kindsOf(variables);
    this.domain = domain;
    this.n = image[at.n];
    this.skipped = image[at.skipped];
    this.degreesOfFreedom = image[at.degreesOfFreedom];
    this.effectiveParameters = image[at.effectiveParameters];
    this.rss = image[at.rss];
    this.rSquared = image[at.rSquared];
    this.adjustedRSquared = image[at.adjustedRSquared];
    this.rmse = image[at.rmse];
    this.residualStandardError = image[at.residualStandardError];
    this.aic = image[at.aic];
    this.bic = image[at.bic];
    this.fStatistic = image[at.fStatistic];
    this.chiSquared = image[at.chiSquared];
    this.ridge = image[at.ridge];
    this.resident = image;
    this.variables = variables;
    const aliased = image[at.aliased] > 0 ? part(image, next, image[at.aliased]) : undefined;
    this.warnings = warningsFor(this, aliased, image[at.converged] === 1);
  }

  /** The exponents of each term of the polynomial, one per input. Those of categories and cycles follow, and have none. */
  get terms(): number[][] {
    this.lazy.terms ??= exponentsOf(this.sparseTerms());
    return this.lazy.terms;
  }

  get termNames(): string[] {
    this.lazy.termNames ??= this.coefficientNames();
    return this.lazy.termNames;
  }

  /** The sorted labels of each category, by its name. The first is the baseline. */
  get levels(): Record<string, Label[]> {
    const { variables } = this;
    return Object.fromEntries(
      variables.levels?.flatMap((labels, i) => (labels ? [[variables[i], [...labels]]] : [])) ?? [],
    );
  }

  /** The scale that the coefficients and statistics are on. */
  get transforms(): { inputs: (Transform | undefined)[]; y: Transform | undefined } {
    const { inputs, y } = core.modelTransforms(this.resident);
    const named = (transform: core.Transform = 'none'): Transform | undefined =>
      transform === 'none' ? undefined : transform;
    return { inputs: this.variables.map((_, input) => named(inputs[input])), y: named(y) };
  }

  get standardErrors(): number[] {
    return this.tests('standardError');
  }

  get tValues(): number[] {
    return this.tests('tValue');
  }

  get pValues(): number[] {
    return this.tests('pValue');
  }

  get fPValue(): number {
    return core.fPValue(this.resident);
  }

  /** Of the coefficients, as an array of rows. */
  get covariance(): number[][] {
    if (this.lazy.covariance === undefined) {
      const length = this.resident[at.coefficients];
      const values = core.covariance(this.resident);
      this.lazy.covariance = Array.from({ length }, (_, row) => values.slice(row * length, (row + 1) * length));
    }
    return this.lazy.covariance;
  }

  /** One interval per coefficient. The default level is 0.95. */
  coefficientIntervals(level?: number): Interval[] {
    return core.coefficientIntervals(this.resident, levelOf(level)).map(({ min, max }) => ({ lower: min, upper: max }));
  }

  /** @internal What Node's console shows. */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    const { resident: _resident, variables: _variables, ...fields } = this;
    return fields;
  }

  /** @internal This model as it was made, whatever a caller has since done to its arrays. */
  copy(): this {
    return Reflect.construct(this.constructor, [this.resident, this.variables]);
  }

  private get lazy(): Lazy {
    const lazy = lazyParts.get(this) ?? {};
    lazyParts.set(this, lazy);
    return lazy;
  }

  protected coefficientNames(): string[] {
    const { variables } = this;
    const others = core.modelBlocks(this.resident).flatMap((block) => blockNames(block, variables));
    return [...namesOf(this.sparseTerms(), variables), ...others];
  }

  /** @internal */
  sparseTerms(): core.TermList {
    this.lazy.sparseTerms ??= core.modelTerms(this.resident);
    return this.lazy.sparseTerms;
  }

  private tests(name: keyof core.CoefficientTest): number[] {
    const { lazy } = this;
    lazy.tests ??= core.coefficientTests(this.resident);
    lazy[name] ??= lazy.tests.map((test) => test[name]);
    return lazy[name];
  }
}
