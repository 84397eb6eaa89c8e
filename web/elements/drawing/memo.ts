/** Wraps `compute` so that it runs again only when an argument differs (by identity) from the last call's. */
export function memo<Args extends unknown[], Result>(compute: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (last?.args.length !== args.length || last.args.some((value, i) => !Object.is(value, args[i]))) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}
