import { randomInt } from 'node:crypto';
import { mix } from '../segments/mix';

/** Random, so that nobody can send ids that are known to share a slot. */
const SEED = randomInt(2 ** 32);

export function hashOf(keys: Uint32Array, words: number, row: number): number {
  let state = SEED;
  for (let word = 0; word < words; word++) state = mix(state, keys[words * row + word]!);
  return state;
}

/** Numbers wide keys from 1, in the order first seen. A Map would take five times the memory and hold too few. */
export class KeyIndex {
  size = 0;
  /** By their numbers. */
  readonly keys: Uint32Array;
  private readonly slots: Uint32Array;

  constructor(
    private readonly words: number,
    readonly capacity: number,
  ) {
    this.keys = new Uint32Array(words * (capacity + 1));
    this.slots = new Uint32Array(Math.ceil(1.4 * capacity) + 1);
  }

  /** The number of the key in that row of a column, or 0. */
  find(column: Uint32Array, row: number): number {
    return this.slots[this.slotOf(column, row)]!;
  }

  /** The same, but a new key gets the next number. */
  add(column: Uint32Array, row: number): number {
    const { words, keys, slots } = this;
    const slot = this.slotOf(column, row);
    if (slots[slot] !== 0) return slots[slot]!;
    if (this.size === this.capacity) throw new RangeError('The index is full');

    const number = ++this.size;
    for (let word = 0; word < words; word++) keys[words * number + word] = column[words * row + word]!;
    return (slots[slot] = number);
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
