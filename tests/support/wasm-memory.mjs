/**
 * Records every instance of the core made from now on, so call it before the library's first use.
 * It refers to nothing outside itself, so it also serves as a page's init script.
 * @returns {{ bytes: () => number, instances: () => number }} Also left in `globalThis.wasmMemory`.
 */
export function watchWasmMemory() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      // The packer's memory is dropped once it has run.
      if ('unpacked' in instance.exports) return instance;
      memories.push(...Object.values(instance.exports).filter((value) => value instanceof WebAssembly.Memory));
      return instance;
    },
  });
  globalThis.wasmMemory = {
    bytes() {
      if (memories.length === 0) throw new Error('No WebAssembly instance was made after watchWasmMemory().');
      return memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
    },
    instances: () => memories.length,
  };
  return globalThis.wasmMemory;
}
