import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moduleOfBytes } from '../../tools/cpp/byte-text.mjs';

test('any bytes come back from their module, which is plain ASCII', () => {
  const everyByte = Array.from({ length: 256 }, (_, byte) => byte);
  const property = fc.property(fc.uint8Array({ maxLength: 2000, size: 'max' }), (tail) => {
    const bytes = Uint8Array.of(...everyByte, ...tail);
    const source = moduleOfBytes(bytes);
    expect(source).toMatch(/^[\n -~]+$/);
    expect(new Function(`${source.replace('export ', '')} return wasmBytes();`)()).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
