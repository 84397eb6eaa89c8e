import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../tools/cpp/packing.mjs';
import { inRoot } from '../../tools/paths.mjs';
import { packer } from '../../web/lib/wasm/generated/packer.js';
import { unpack } from '../../web/lib/wasm/unpack.js';

const packerModule = Buffer.from(packer, 'base64');
const comesBack = (bytes: Buffer) => bytes.equals(unpack(pack(packerModule, bytes), bytes.length));

test('any bytes come back, also where they pass for code', () => {
  const endlessCodeSection = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 10, 0xff, 0xff, 0x7f);
  // A few phrases in any order make some bytes predictable and others not.
  const phrases = fc.array(fc.uint8Array({ maxLength: 300, size: 'max' }), { minLength: 8, maxLength: 8 });
  const order = fc.array(fc.nat(7), { maxLength: 200, size: 'max' });
  const property = fc.property(phrases, order, fc.boolean(), (some, picks, isCode) =>
    comesBack(Buffer.concat([...(isCode ? [endlessCodeSection] : []), ...picks.map((k) => some[k])])),
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a long text, a long run and a real module come back', () => {
  const inputs = [readFileSync(inRoot('package-lock.json')), Buffer.alloc(100_000), packerModule];
  expect(inputs.map(comesBack)).toEqual([true, true, true]);
});
