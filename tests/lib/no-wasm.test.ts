import { fit } from 'polyreg';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from './support/expect.js';

test('where WebAssembly is blocked, the error names the policy that allows it', () => {
  function blocked() {
    throw new WebAssembly.CompileError('Refused to compile or instantiate WebAssembly module');
  }
  const line = () => fit([0, 1], [1, 3], { degree: 1 });
  const spy = vi.spyOn(WebAssembly, 'Module').mockImplementation(blocked);
  for (const _ of [1, 2]) expectRefusal(line, 'wasm-unavailable', "'wasm-unsafe-eval'");
  spy.mockRestore();
  expect(line().coefficients).toEqual([1, 2]);
});
