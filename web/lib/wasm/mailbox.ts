import { invalid, PolyregError, shown } from '../errors.js';
import { errorCodeNames } from './generated/calls.js';
import { Host, type Loan } from './host.js';
import { type Core, type Part, type Started, startCore } from './start.js';

/** A model, stream or descent, as a serial number and then an image: see cpp/bindings/boundary/residents.hpp. */
export interface Resident<Kind extends string> extends Array<number> {
  /** Never set. It keeps one kind from being passed as another. */
  readonly kind?: Kind;
}

/** Carries a call's arguments in and its result out. Only the generated calls use it. */
class Mailbox {
  private readonly host = new Host();
  private started: Started | undefined;
  private heap: Float64Array = new Float64Array(0);
  /** Indices into the heap. `end` is as far as the core is known to have room. */
  private start = 0;
  private next = 0;
  private end = 0;
  private lent = 0;
  /** Whether the last call caught an error, which leaves memory that only a reset takes back. */
  private needsReset = false;

  /** The module, which starts on first use. */
  core(): Core {
    return this.running().core;
  }

  /** Begins a call that needs these parts of the module. */
  open(parts: readonly Part[]): Core {
    const { core, add } = this.running();
    if (this.needsReset) this.reset();
    for (let i = 0; i < parts.length; i++) add(parts[i]);
    this.heap = core.HEAPF64;
    this.next = this.start;
    this.lent = 0;
    return core;
  }

  /** Leaves some of the numbers at the start of the mailbox, for a direct call. */
  place(values: readonly number[], first: number, count: number): Core {
    const core = this.core();
    while (this.end - this.start < count) this.grow();
    const { start } = this;
    const heap = core.HEAPF64;
    for (let i = 0; i < count; i++) heap[start + i] = values[first + i];
    return core;
  }

  /** A saved model spells NaN and the infinities as strings, which the heap turns back into numbers. */
  write(value: number | boolean): void {
    if (this.next === this.end) this.grow();
    this.heap[this.next++] = value as number;
  }

  writeChoice(name: string, names: readonly string[]): void {
    const index = names.indexOf(name);
    if (index < 0) throw invalid(`${shown(name)} is none of ${names.join(', ')}. It may need a later polyreg.`);
    this.write(index);
  }

  writePresence<T>(value: T | undefined): value is T {
    this.write(value !== undefined);
    return value !== undefined;
  }

  writeList<T>(items: readonly T[], writeItem: (item: T) => void): void {
    if (!Array.isArray(items)) throw invalid(`There is ${shown(items)} in place of a list.`);
    this.write(items.length);
    for (let i = 0; i < items.length; i++) writeItem(items[i]);
  }

  writeNumbers(values: readonly number[]): void {
    this.writeList(values, this.writeNumber);
  }

  lend(loan: Loan): void {
    this.host.loans[this.lent] = loan;
    this.write(this.lent++);
  }

  lendResident(resident: Resident<string>): void {
    this.write(resident[0]);
    this.lend(resident);
    this.write(resident.length);
  }

  /** Makes the call. Its result is then there to read, or else its error is thrown. */
  send(call: () => number): void {
    const address = this.addressFrom(call);
    this.takeBackLoans();
    this.next = this.start;
    this.needsReset = address % 2 === 1;
  }

  read(): number {
    return this.heap[this.next++];
  }

  readNumbers(): number[] {
    const count = this.read();
    const { heap, next } = this;
    const values = new Array<number>(count);
    for (let i = 0; i < count; i++) values[i] = heap[next + i];
    this.next += count;
    return values;
  }

  readList<T>(readItem: () => T): T[] {
    const items = new Array<T>(this.read());
    for (let i = 0; i < items.length; i++) items[i] = readItem();
    return items;
  }

  private readonly writeNumber = (value: number): void => this.write(value);

  private running(): Started {
    if (this.host.reading) {
      throw invalid(
        "A cell's getter called polyreg while its column was being read. Copy the column first: [...column].",
      );
    }
    if (this.started === undefined) {
      this.started = startCore(this.host);
      this.host.memory = this.started.core;
    }
    return this.started;
  }

  private grow(): void {
    const capacity = 2 * (this.end - this.start) + 256;
    this.addressFrom(() => this.core().reserveMailbox(capacity));
    this.end = this.start + capacity;
  }

  /** Makes a call that returns the mailbox's address, which any call may move. */
  private addressFrom(call: () => number): number {
    let address: number;
    try {
      address = call();
    } catch (thrown) {
      throw this.failure(thrown);
    }
    const shift = (address >>> 3) - this.start;
    this.heap = this.host.memory.HEAPF64;
    this.start += shift;
    this.next += shift;
    this.end += shift;
    return address;
  }

  private takeBackLoans(): void {
    while (this.lent > 0) this.host.loans[--this.lent] = undefined;
  }

  /** Ends a call that threw. The core throws the host; anything else comes from reading the caller's cells. */
  private failure(thrown: unknown): unknown {
    const { host } = this;
    const table = host.loans.find((loan) => loan !== undefined && 'labels' in loan);
    const label = (_: string, column: string): string => table?.labels[Number(column)] ?? 'A value';
    host.reading = false;
    this.takeBackLoans();
    const core = this.core();
    const message = core.UTF8ToString(core.lastFailureMessage()).replace(/<column (\d+)>/g, label);
    const error = thrown === host ? new PolyregError(errorCodeNames[core.lastFailure()], message) : thrown;
    this.reset();
    return error;
  }

  private reset(): void {
    this.running().reset();
    this.end = this.start;
    this.needsReset = false;
  }
}

export const mailbox = /* @__PURE__ */ new Mailbox();
