import { isLabel } from './categories.js';
import { invalid } from './errors.js';
import type { Kind, Kinds, Label } from './types.js';

/** The inputs' names. If any variable is a date or a time, `kinds` has each input's kind and then y's. */
export interface Variables extends ReadonlyArray<string> {
  readonly kinds?: readonly Kind[];
  /** If any input is a category: for each input, its sorted labels or null. */
  readonly levels?: readonly (readonly Label[] | null)[];
}

const allKinds: readonly unknown[] = ['number', 'date', 'time'] satisfies Kind[];

export function withKinds(names: readonly string[], kinds: readonly Kind[]): Variables {
  return Object.assign([...names], { kinds });
}

export function withLevels(variables: Variables, levels: Variables['levels']): Variables {
  return Object.assign([...variables], { kinds: variables.kinds, levels });
}

export function kindsOf(variables: Variables): Kinds {
  const { kinds, length } = variables;
  const inputs = new Array<Kind>(length);
  for (let input = 0; input < length; input++) inputs[input] = kinds?.[input] ?? 'number';
  return { inputs, y: kinds?.[length] ?? 'number' };
}

/** The variables after more rows. Numbers may stand for dates, so a variable that was ever a date stays one. */
export function joinVariables(earlier: Variables | undefined, later: Variables): Variables {
  if (earlier === undefined || later.kinds === undefined) return earlier ?? later;
  return withKinds(
    earlier,
    later.kinds.map((kind, i) => (kind === 'number' ? (earlier.kinds?.[i] ?? kind) : kind)),
  );
}

export interface SavedVariables {
  inputs: string[];
  /** Each input's kind and then y's. Absent if all are numbers. */
  kinds?: Kind[];
  levels?: Variables['levels'];
}

export function encodeVariables(variables: Variables): SavedVariables {
  return { inputs: [...variables], ...(variables.kinds && { kinds: [...variables.kinds] }), levels: variables.levels };
}

export function decodeVariables(saved: SavedVariables): Variables {
  const variables = decodeKinds(saved);
  const { levels } = saved;
  if (levels === undefined) return variables;
  if (levels.length === variables.length && levels.every((labels) => labels === null || labels.every(isLabel))) {
    return withLevels(
      variables,
      levels.map((labels) => labels && [...labels]),
    );
  }
  throw invalid('The saved state is damaged: its levels do not match its inputs.');
}

function decodeKinds({ inputs, kinds }: SavedVariables): Variables {
  if (!Array.isArray(inputs) || !inputs.every((name) => typeof name === 'string')) {
    throw invalid('The saved state is damaged: its input names are not a list of strings.');
  }
  if (kinds === undefined) return [...inputs];
  if (Array.isArray(kinds) && kinds.length === inputs.length + 1 && kinds.every((kind) => allKinds.includes(kind))) {
    return withKinds([...inputs], [...kinds]);
  }
  throw invalid('The saved state is damaged: its kinds do not match its inputs.');
}
