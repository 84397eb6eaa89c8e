import { inspect } from 'node:util';

/** Stands for a value that the text cuts short with an ellipsis. */
class Prefix {
  constructor(test) {
    this.test = test;
  }
}

function numberStarting(digits, exponent) {
  const decimals = digits.split('.')[1]?.length ?? 0;
  const least = Math.abs(Number(digits + exponent));
  const step = Number(`1${exponent}`) * 10 ** -decimals;
  const sign = digits.startsWith('-') ? -1 : 1;
  return new Prefix((value) => typeof value === 'number' && sign * value >= least && sign * value < least + step);
}

function stringStarting(text) {
  return new Prefix((value) => typeof value === 'string' && value.startsWith(text));
}

/** Spread into an array or an object, it leaves the mark that more items follow. */
const andMore = Symbol('…');
const more = {
  [andMore]: true,
  *[Symbol.iterator]() {
    yield andMore;
  },
};

/** Reads a JavaScript literal in which `…` ends a number, a string, an array or an object early. */
function parse(text) {
  const tokens = /('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|([-−]?\d+\.?\d*)…(e[-+]?\d+)?|…|−/g;
  const code = text.replace(tokens, (token, string, digits, exponent = '') => {
    if (string) return string.at(-2) === '…' ? `stringStarting(${string}.slice(0, -1))` : string;
    if (digits) return `numberStarting('${digits.replace('−', '-')}', '${exponent}')`;
    return token === '…' ? '...more' : '-';
  });
  return new Function('numberStarting', 'stringStarting', 'more', `return (${code});`)(
    numberStarting,
    stringStarting,
    more,
  );
}

function matches(actual, stated) {
  if (stated instanceof Prefix) return stated.test(actual);
  if (typeof stated !== 'object' || stated === null) return actual === stated || Object.is(actual, stated);
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(stated)) {
    const items = stated.filter((item) => item !== andMore);
    const lengthFits = stated.includes(andMore) ? actual.length > items.length : actual.length === items.length;
    return lengthFits && items.every((item, index) => matches(actual[index], item));
  }
  const keys = Object.keys(stated);
  const complete = andMore in stated || Object.keys(actual).length === keys.length;
  return complete && keys.every((key) => key in actual && matches(actual[key], stated[key]));
}

/** Throws unless `actual` is what a manual's `// → text` says. */
export function checkStated(actual, text) {
  if (!matches(actual, parse(text))) throw new Error(`The text says ${text}, but the value is ${inspect(actual)}.`);
}
