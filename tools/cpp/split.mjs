// Cuts the linked module into a primary and parts, so that a bundle carries only what its imports can reach.
// A file of cpp/bindings/ may have a part, with the functions that only its calls lead to.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output } from '../programs.mjs';
import { emscripten } from '../toolchain/emscripten.mjs';
import { callGraph, reachable } from './call-graph.mjs';

/** What several files share is a part of its own, unless it is so few functions that the seam would cost more. */
const leastSharedFunctions = 12;

const features = [
  'bulk-memory',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
  'simd',
].map((feature) => `--enable-${feature}`);

/**
 * The functions that the primary can do without, by the files that need them, as in 'descent-features'.
 * @type {(text: string, optional: [string, number[]][]) => Map<string, string[]>}
 */
function functionsByPart(text, optional) {
  const graph = callGraph(text, new Set(optional.flatMap(([, slots]) => slots)));
  const reaches = optional.map(([file, slots]) => ({
    file,
    reached: reachable(
      graph,
      slots.flatMap((slot) => graph.slots.get(slot) ?? []),
    ),
  }));

  /** @type {(kept: string[]) => Map<string, string[]>} */
  function partsBeside(kept) {
    const primary = reachable(graph, kept);
    const parts = new Map();
    for (const name of graph.uses.keys()) {
      const part = reaches.flatMap(({ file, reached }) => (reached.has(name) ? file : [])).join('-');
      if (part && !primary.has(name)) parts.set(part, [...(parts.get(part) ?? []), name]);
    }
    const slight = [...parts].find(([part, names]) => part.includes('-') && names.length < leastSharedFunctions);
    return slight ? partsBeside([...kept, ...slight[1]]) : parts;
  }
  return partsBeside(graph.roots);
}

/**
 * @param {string} folder Holds polyreg.wasm.
 * @param {[string, number[]][]} optional The files of bindings to cut out, each with its calls' slots in the table.
 * @returns {{ primary: Buffer, parts: Map<string, Buffer> }}
 */
export function splitModule(folder, optional) {
  const { binaryen } = emscripten();
  /** @type {(program: string, ...args: string[]) => string} */
  const tool = (program, ...args) => output(join(binaryen, 'bin', program), [...features, ...args], { cwd: folder });
  const parts = functionsByPart(tool('wasm-dis', 'polyreg.wasm'), optional);
  writeFileSync(join(folder, 'parts.txt'), [...parts].map((lines) => `${lines.flat().join('\n')}\n`).join('\n'));
  const files = ['polyreg.wasm', '--manifest=parts.txt', '--out-prefix=part-', '--output=primary.wasm'];
  tool('wasm-split', '--multi-split', ...files);

  /** @type {(name: string) => Buffer} */
  const built = (name) => readFileSync(join(folder, `${name}.wasm`));
  return { primary: built('primary'), parts: new Map([...parts.keys()].map((part) => [part, built(`part-${part}`)])) };
}
