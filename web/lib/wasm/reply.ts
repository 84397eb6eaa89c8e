export interface SparseTerms {
  inputs: number;
  /** For each term, its `[input, exponent]` pairs. */
  powers: [number, number][][];
}

/** Reads a call's results in the order that cpp/bindings wrote them. It is valid only until the next call. */
export class Reply {
  private readonly heap: Float64Array;
  private next: number;

  constructor(heap: Float64Array, start: number) {
    this.heap = heap;
    this.next = start;
  }

  number(): number {
    return this.heap[this.next++];
  }

  numbers(count: number): number[] {
    const { heap, next } = this;
    const values = new Array<number>(count);
    for (let i = 0; i < count; i++) values[i] = heap[next + i];
    this.next += count;
    return values;
  }

  list(): number[] {
    return this.numbers(this.number());
  }

  /** A list of rows of `width` numbers. */
  rows(width: number): number[][] {
    return this.repeat(this.number() / width, () => this.numbers(width));
  }

  repeat<T>(count: number, read: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0; index < count; index++) items.push(read(index));
    return items;
  }

  terms(): SparseTerms {
    const inputs = this.number();
    const power = (): [number, number] => [this.number(), this.number()];
    return { inputs, powers: this.repeat(this.number(), () => this.repeat(this.number(), power)) };
  }
}
