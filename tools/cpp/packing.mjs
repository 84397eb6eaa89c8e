/**
 * A module, packed and in base64. A server's gzip takes back nearly all that base64 adds.
 * @param {Uint8Array<ArrayBuffer>} packer The module of cpp/packer.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function pack(packer, bytes) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(packer));
  const { memory, unpacked, packed, run } = /** @type {import('../../web/lib/wasm/unpack.js').Packer} */ (
    /** @type {unknown} */ (exports)
  );
  new Uint8Array(memory.buffer).set(bytes, unpacked());
  return Buffer.from(memory.buffer, packed(), run(bytes.length, true) - packed()).toString('base64');
}
