import { randomInt } from 'node:crypto';
import { mix } from '../segments/mix';

/** Random, so that nobody can send ids that are known to share a slot. */
const SEED = randomInt(2 ** 32);

export function hashOf(keys: Uint32Array, words: number, row: number, seed = SEED): number {
  let state = seed;
  for (let word = 0; word < words; word++) state = mix(state, keys[words * row + word]!);
  return state;
}

/** Numbers wide keys from 1, in the order first seen. A Map would take five times the memory and hold too few. */
export class KeyIndex {
  size = 0;
  /** By their numbers. */
  keys = new Uint32Array();
  private slots = new Uint32Array();

  constructor(
    readonly words: number,
    private capacity = 64,
  ) {
    this.allocate();
  }

  get bytes(): number {
    return this.keys.byteLength + this.slots.byteLength;
  }

  /** The number of the key in that row of a column, or 0. */
  find(column: Uint32Array, row: number): number {
    return this.slots[this.slotOf(column, row)]!;
  }

  /** The same, but a new key gets the next number. */
  add(column: Uint32Array, row: number): number {
    if (this.size === this.capacity) this.grow();
    const { words, keys, slots } = this;
    const slot = this.slotOf(column, row);
    if (slots[slot] !== 0) return slots[slot]!;
    const number = ++this.size;
    for (let word = 0; word < words; word++) keys[words * number + word] = column[words * row + word]!;
    return (slots[slot] = number);
  }

  addIfNew(column: Uint32Array, row: number): boolean {
    const known = this.size;
    return this.add(column, row) > known;
  }

  private allocate(): void {
    this.keys = new Uint32Array(this.words * (this.capacity + 1));
    this.slots = new Uint32Array(Math.ceil(1.6 * this.capacity) + 1);
  }

  private grow(): void {
    const { keys, size } = this;
    this.capacity = 2 * size + 1;
    this.allocate();
    this.keys.set(keys);
    for (let number = 1; number <= size; number++) this.slots[this.slotOf(keys, number)] = number;
  }

  private slotOf(column: Uint32Array, row: number): number {
    const { words, keys, slots } = this;
    for (let slot = (hashOf(column, words, row) >>> 1) % slots.length; ; slot = (slot + 1) % slots.length) {
      const number = slots[slot]!;
      if (number === 0) return slot;
      let word = 0;
      while (word < words && keys[words * number + word] === column[words * row + word]) word++;
      if (word === words) return slot;
    }
  }
}
