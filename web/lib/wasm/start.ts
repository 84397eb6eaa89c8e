import { PolyregError } from '../errors.js';
import { primary } from './generated/binary.js';
import createModule, { type MainModule } from './generated/polyreg.js';

export type Core = MainModule;

/** Compiles one piece of the module: see tools/cpp/split.mjs. */
export type Part = () => WebAssembly.Module;

export interface Started {
  core: Core;
  /** Starts a part, unless it has started. */
  add(part: Part): void;
  /** Empties the heap, and so the mailbox and the cache: see cpp/bindings/boundary/abandoned.hpp. */
  reset(): void;
}

/** Any engine compiles the empty module, unless its host forbids compiling. */
function mayCompile(): boolean {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

function remedyForCompiling(cause: unknown): string | undefined {
  if (typeof WebAssembly === 'undefined') return 'It is missing or turned off here.';
  if (mayCompile()) {
    const isTooOld = cause instanceof WebAssembly.CompileError;
    return isTooOld ? 'It needs SIMD, as in Chrome 115, Firefox 115, Safari 16.4 or Node 20.' : undefined;
  }
  return (
    "Compiling is forbidden here. Add 'wasm-unsafe-eval' to the script-src of a page's content security policy, " +
    "or bundle for an edge runtime with the export condition 'workerd' or 'edge-light'."
  );
}

function unavailable(cause: unknown, remedy?: string): PolyregError {
  const message = `WebAssembly could not start (${cause}).`;
  return new PolyregError('wasm-unavailable', remedy ? `${message} ${remedy}` : message, { cause });
}

function compile(binary: Part): WebAssembly.Module {
  try {
    return binary();
  } catch (cause) {
    throw unavailable(cause, remedyForCompiling(cause));
  }
}

function starting<T>(start: () => T): T {
  try {
    return start();
  } catch (cause) {
    throw unavailable(cause);
  }
}

/** Starts a new instance of the core, synchronously. The C++ calls back to `host`. */
export function startCore(host: object): Started {
  const compiled = compile(primary);
  let instance: WebAssembly.Instance;
  function instantiate(imports: WebAssembly.Imports): WebAssembly.Instance {
    instance = new WebAssembly.Instance(compiled, imports);
    return instance;
  }
  const added = new Set<Part>();
  // A part takes the primary's memory, table and functions, and puts its own functions in the table.
  function add(part: Part): void {
    if (added.has(part)) return;
    const module = compile(part);
    starting(() => new WebAssembly.Instance(module, { '': instance.exports }));
    added.add(part);
  }
  const core = starting(() => createModule({ instantiate, host }));
  const staticData = core.HEAPU32.slice(0, Math.ceil(core.staticDataEnd() / 4));
  function reset(): void {
    const serial = core.nextSerial();
    core.HEAPU32.set(staticData);
    core.restart(serial);
  }
  return { core, add, reset };
}
