import { packer } from './generated/packer.js';

/** The exports of cpp/packer/packer.cpp. */
export interface Packer {
  memory: WebAssembly.Memory;
  unpacked(): number;
  packed(): number;
  run(size: number, packs: boolean): number;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

let compiled: WebAssembly.Module | undefined;

/** The `size` bytes of a module that tools/cpp/packing.mjs has packed. */
export function unpack(base64: string, size: number): Uint8Array<ArrayBuffer> {
  compiled ??= new WebAssembly.Module(fromBase64(packer));
  const { memory, unpacked, packed, run } = new WebAssembly.Instance(compiled).exports as unknown as Packer;
  new Uint8Array(memory.buffer).set(fromBase64(base64), packed());
  run(size, false);
  return new Uint8Array(memory.buffer, unpacked(), size);
}
