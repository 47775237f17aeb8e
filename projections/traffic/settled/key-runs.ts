// An index of keys on disk, as a log-structured merge tree of hash buckets. Finding a key reads one block of each run.
import { Binary } from 'mongodb';
import type { Generation } from '@projections/runner/generation';
import { inBatches, readAhead } from '@projections/support/batches';
import { hashOf, KeyIndex } from '../scan/key-index';
import { TrafficChanged } from '../segments/read-segments';
import { type Block, type IndexName, newPartName, partsIn, type Run, type Settled } from './settled';

const KEYS_IN_BLOCK = 384;
const BLOCKS_AT_ONCE_BITS = 7;
const BLOCKS_AT_ONCE = 2 ** BLOCKS_AT_ONCE_BITS;

/** Keys in a column, with their values if the index has any. */
interface Entries {
  keys: Uint32Array;
  valueAt?: (row: number) => string;
}

const topBits = (hash: number, bits: number) => (bits === 0 ? 0 : hash >>> (32 - bits));
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);
const toBinary = (words: Uint32Array<ArrayBuffer>) => new Binary(new Uint8Array(words.buffer));
// A copy, as the driver's bytes may start anywhere in a larger buffer.
const toWords = (binary: Binary) => new Uint32Array(new Uint8Array(binary.value()).buffer);

function entriesOf({ keys, values }: Block): Entries {
  if (!values) return { keys: toWords(keys) };
  const ends = toWords(values.ends);
  return {
    keys: toWords(keys),
    valueAt: (row) => (values.text.buffer as Buffer).toString('utf8', ends[row - 1] ?? 0, ends[row]),
  };
}

function packValues(texts: string[]): Block['values'] {
  let end = 0;
  const ends = Uint32Array.from(texts, (text) => (end += Buffer.byteLength(text)));
  return { text: new Binary(Buffer.from(texts.join(''))), ends: toBinary(ends) };
}

export class KeyRuns {
  constructor(
    private readonly generation: Generation,
    private readonly settled: Settled,
    private readonly name: IndexName,
  ) {}

  /** Looks for the keys of `wanted` after its first `skipped`. A key with several values gets the newest last. */
  async lookUp(wanted: KeyIndex, skipped: number, onFound: (number: number, value: string) => void): Promise<void> {
    const [runs, { seed }, { words }] = [this.settled.runs[this.name], this.settled, wanted];
    if (wanted.size === skipped || runs.length === 0) return;
    const hashes = new Uint32Array(wanted.size - skipped).map((_, index) =>
      hashOf(wanted.keys, words, skipped + 1 + index, seed),
    );
    // Most keys in a block are not wanted, and this says so without leaving the processor's cache.
    const sieveBits = Math.min(Math.ceil(Math.log2(hashes.length)) + 4, 24);
    const sieve = new Uint8Array(2 ** sieveBits);
    for (const hash of hashes) sieve[topBits(hash, sieveBits)] = 1;
    hashes.sort();

    for (const run of runs) {
      const buckets = [...new Set(hashes.map((hash) => topBits(hash, run.bits)))];
      for await (const blocks of readAhead(this.read(run, buckets))) {
        for (const { keys, valueAt } of blocks.map(entriesOf)) {
          for (let row = 0; row < keys.length / words; row++) {
            const number = sieve[topBits(hashOf(keys, words, row, seed), sieveBits)] ? wanted.find(keys, row) : 0;
            if (number > skipped) onFound(number, valueAt?.(row) ?? '');
          }
        }
      }
    }
  }

  /** Writes a run, and gives the index's runs with it. It takes in the latest small ones, so that there are few. */
  async add(fresh: Entries, words: number): Promise<Run[]> {
    const { _id: pageId, step, seed } = this.settled;
    const [kept, merged] = [[...this.settled.runs[this.name]], [] as Run[]];
    let size = fresh.keys.length / words;
    if (size === 0) return kept;
    for (let last = kept.at(-1); last && last.size <= 2 * size; last = kept.at(-1)) {
      merged.push(last);
      size += last.size;
      kept.pop();
    }
    const run = { part: newPartName(step + 1), size: 0, bits: Math.max(0, Math.ceil(Math.log2(size / KEYS_IN_BLOCK))) };

    const hashesOf = (keys: Uint32Array) =>
      new Uint32Array(keys.length / words).map((_, row) => hashOf(keys, words, row, seed));
    const freshHashes = hashesOf(fresh.keys);
    // A slice of the hashes at a time, so that memory stays small however large the runs are.
    const sliceBits = Math.max(0, run.bits - BLOCKS_AT_ONCE_BITS);
    for (const slice of range(0, 2 ** sliceBits)) {
      const buckets = new Map(bucketsIn(slice, sliceBits, run.bits).map((bucket) => [bucket, [] as number[]]));
      const [index, values] = [new KeyIndex(words, Math.ceil((1.1 * size) / 2 ** sliceBits)), ['']];
      const take = (entries: Entries, hashes: Uint32Array) => {
        for (let row = 0; row < hashes.length; row++) {
          // The newest value of a key comes first, and stays.
          if (topBits(hashes[row]!, sliceBits) !== slice || !index.addIfNew(entries.keys, row)) continue;
          buckets.get(topBits(hashes[row]!, run.bits))!.push(index.size);
          if (entries.valueAt) values.push(entries.valueAt(row));
        }
      };
      take(fresh, freshHashes);
      for (const old of merged) {
        for await (const blocks of this.read(old, bucketsIn(slice, sliceBits, old.bits))) {
          for (const entries of blocks.map(entriesOf)) take(entries, hashesOf(entries.keys));
        }
      }
      const blocks = [...buckets].map(([bucket, numbers]) => ({
        pageId,
        part: run.part,
        bucket,
        keys: toBinary(columnOf(index, numbers)),
        values: fresh.valueAt && packValues(numbers.map((number) => values[number]!)),
      }));
      await partsIn<Block>(this.generation).insertMany(blocks, { ordered: false });
      run.size += index.size;
    }
    return [...kept, run];
  }

  /** Even an empty block is stored, so one that is missing has been swept away. */
  private async *read({ part }: Run, buckets: number[]): AsyncIterable<Block[]> {
    for await (const $in of inBatches(buckets, BLOCKS_AT_ONCE)) {
      const blocks = await partsIn<Block>(this.generation)
        .find({ pageId: this.settled._id, part, bucket: { $in } }, { batchSize: BLOCKS_AT_ONCE + 1 })
        .toArray();
      if (blocks.length < $in.length) throw new TrafficChanged();
      yield blocks;
    }
  }
}

/** The buckets of `bits` that hold the hashes which start with a slice's bits. */
const bucketsIn = (slice: number, sliceBits: number, bits: number) =>
  range(Math.floor(slice * 2 ** (bits - sliceBits)), Math.ceil(2 ** (bits - sliceBits)));

/** The keys with those numbers. */
export function columnOf({ keys, words }: KeyIndex, numbers: number[]): Uint32Array<ArrayBuffer> {
  const column = new Uint32Array(words * numbers.length);
  for (let row = 0; row < numbers.length; row++)
    for (let word = 0; word < words; word++) column[words * row + word] = keys[words * numbers[row]! + word]!;
  return column;
}
