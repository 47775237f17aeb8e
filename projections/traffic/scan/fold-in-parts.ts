import { forEachHit, inStretches } from '../segments/in-order';
import { mix } from '../segments/mix';
import type { Listing } from '../segments/read-segments';
import { ID_WORDS, type Segment, VISITOR_WORDS } from '../segments/segment';
import { hashOf, KeyIndex } from './key-index';
import { foldHit, newVisitor, type Visitor } from './visitor';

const BYTES_PER_ID = 24;
/** If each hit is by another visitor. */
const BYTES_PER_HIT = 200;
const HITS_AT_ONCE = 20_000;
const ALL_TIME = { from: 0, to: Infinity };

/** The visitor is as they are after the hit. */
export type OnFolded = (segment: Segment, row: number, visitor: Visitor, meaning: ReturnType<typeof foldHit>) => void;

/**
 * Folds every hit of a page, for an export, which needs more of them than visit tables keep. A large page is read once
 * for each share of its visitors, so that it stays within `maxBytes`. It yields now and then, for the caller to write.
 */
export async function* foldInParts(listing: Listing, maxBytes: number, onFolded: OnFolded): AsyncIterable<void> {
  const count = Math.ceil((listing.hits * BYTES_PER_HIT) / maxBytes);
  const resent = await findResends(listing, maxBytes);
  for (let part = 0; part < count; part++) {
    const [keys, visitors] = [new KeyIndex(VISITOR_WORDS), [] as Visitor[]];
    yield* eachHit(listing, (segment, row, index) => {
      if (segment.visitor[VISITOR_WORDS * row]! % count !== part || resent.has(index)) return;
      const number = keys.add(segment.visitor, row);
      const visitor = (visitors[number - 1] ??= newVisitor(number));
      onFolded(segment, row, visitor, foldHit(visitor, segment, row));
    });
  }
}

/** A beacon can be resent under another visitor, as from a new network, so no one part would see both copies. */
async function findResends(listing: Listing, maxBytes: number) {
  const count = Math.ceil((listing.hits * BYTES_PER_ID) / maxBytes);
  const bits = new Uint8Array(Math.floor(listing.hits / 8) + 1);
  for (let share = 0; share < count; share++) {
    const ids = new KeyIndex(ID_WORDS, Math.ceil((1.05 * listing.hits) / count));
    const reading = eachHit(listing, (segment, row, index) => {
      if (mix(hashOf(segment.id, ID_WORDS, row), 0) % count !== share) return;
      if (!ids.addIfNew(segment.id, row)) bits[index >>> 3]! |= 1 << (index & 7);
    });
    while (!(await reading.next()).done);
  }
  return { has: (index: number) => Boolean(bits[index >>> 3]! & (1 << (index & 7))) };
}

/** Numbers the hits in the order of time, which is the same at each reading. */
async function* eachHit(listing: Listing, onHit: (segment: Segment, row: number, index: number) => void) {
  let index = 0;
  for await (const stretch of inStretches(listing.read(), ALL_TIME, HITS_AT_ONCE))
    yield forEachHit(stretch.segments, stretch, (segment, row) => onHit(segment, row, index++));
}
