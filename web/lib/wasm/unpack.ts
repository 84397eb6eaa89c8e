import { packer } from './generated/packer.js';

/** The exports of cpp/packer/packer.cpp. */
export interface Packer {
  memory: WebAssembly.Memory;
  unpacked(): number;
  packed(): number;
  run(size: number, packs: boolean): number;
}

function decode(base64: string, bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.subarray(0, text.length);
}

let compiled: WebAssembly.Module | undefined;

/** The `size` bytes of a module that tools/cpp/packing.mjs has packed. */
export function unpack(base64: string, size: number): Uint8Array<ArrayBuffer> {
  compiled ??= new WebAssembly.Module(decode(packer, new Uint8Array(packer.length)));
  const { memory, unpacked, packed, run } = new WebAssembly.Instance(compiled).exports as unknown as Packer;
  decode(base64, new Uint8Array(memory.buffer, packed()));
  run(size, false);
  return new Uint8Array(memory.buffer, unpacked(), size);
}
