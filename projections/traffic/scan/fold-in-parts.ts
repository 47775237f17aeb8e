import { mix } from '../segments/mix';
import { forEachHit, type Listing } from '../segments/read-segments';
import { ID_WORDS, type Segment, VISITOR_WORDS } from '../segments/segment';
import { hashOf, KeyIndex } from './key-index';
import { BYTES_PER_HIT, VisitTable } from './visit-table';

const BYTES_PER_ID = 24;

/**
 * For a page too large to fold at once: one table after another, each of a share of its visitors and within
 * `maxBytes`. Every figure is a sum over visitors, so the parts add up. Each reads all the segments again.
 */
export async function foldInParts(
  listing: Listing,
  maxBytes: number,
  take: (part: VisitTable) => void | Promise<void>,
  collectGarbage: () => void,
): Promise<void> {
  const count = Math.ceil((listing.hits * BYTES_PER_HIT) / maxBytes);
  const partOf = ({ visitor }: Segment, row: number) => visitor[VISITOR_WORDS * row]! % count;
  const sizes = new Uint32Array(count);
  const resent = await findResends(listing, maxBytes, (segment, row) => sizes[partOf(segment, row)]!++);

  async function fold(part: number, size: number) {
    const table = new VisitTable(size);
    await forEachHit(listing.read(), (segment, row) => {
      if (partOf(segment, row) === part && !resent.has(segment.version[row]!)) table.add(segment, row);
    });
    await take(table);
  }
  for (const [part, size] of sizes.entries()) {
    collectGarbage();
    await fold(part, size);
  }
}

/** A report can be resent under another visitor, as from a new network, so no one part would see both copies. */
async function findResends(listing: Listing, maxBytes: number, onOriginal: (segment: Segment, row: number) => void) {
  const count = Math.ceil((listing.hits * BYTES_PER_ID) / maxBytes);
  const bits = new Uint8Array(Math.floor(listing.last / 8) + 1);
  for (let share = 0; share < count; share++) {
    // The hash shares ids out evenly, give or take far less than this.
    const ids = new KeyIndex(ID_WORDS, Math.ceil((1.05 * listing.hits) / count) + 2000);
    await forEachHit(listing.read(), (segment, row) => {
      if (mix(hashOf(segment.id, ID_WORDS, row), 0) % count !== share) return;
      const [known, version] = [ids.size, segment.version[row]!];
      if (ids.add(segment.id, row) > known) onOriginal(segment, row);
      else bits[version >>> 3]! |= 1 << (version & 7);
    });
  }
  return { has: (version: number) => Boolean(bits[version >>> 3]! & (1 << (version & 7))) };
}
