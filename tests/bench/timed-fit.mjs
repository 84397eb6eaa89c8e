import { check } from './answers.mjs';
import { fit } from './library.mjs';
import { measure } from './timing.mjs';

/** The time of `fit(...args)` in ms, once its curve at `at` is seen to be `expected`. */
export async function timeFit(what, args, at, expected, tolerance) {
  const { ms, value: model } = await measure(() => fit(...args));
  check(what, model.predict(at), expected, tolerance);
  return ms;
}
