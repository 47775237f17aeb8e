import type { Generation } from '@projections/runner/generation';
import type { StoredSegment } from './segment';

/** A page's all-time clicks, as a scan last found them, so that the editor seldom needs one. */
export interface ClickTotals {
  /** The page. */
  _id: string;
  /** They hold while the page has this many hits. */
  hits: number;
  clicks: [linkId: string, count: number][];
}

/** Says that a page has hits to settle, once the moment `at` is long enough ago. */
interface SettlingNote {
  pageId: string;
  at: number;
  /** Some of its hits were replaced, which no count shows. */
  isStale?: true;
}

export const AT_ONCE = 0;

export const TRAFFIC_COLLECTIONS = {
  // Listing a page's segments reads this index alone.
  segments: [{ key: { pageId: 1, to: 1, lane: 1, hits: 1, from: 1, _id: 1 } }],
  totals: [],
  lanes: [],
  settled: [],
  parts: [{ key: { pageId: 1, part: 1, bucket: 1 } }],
  settlingNotes: [{ key: { pageId: 1 } }],
};

/** Pages are spread evenly, and one that outgrows a shard can be split. */
const BY_PAGE = { pageId: 'hashed', _id: 1 } as const;
export const TRAFFIC_SHARD_KEYS = { segments: BY_PAGE, parts: BY_PAGE };

export const segmentsIn = (generation: Generation) => generation.collection<StoredSegment>('segments');
export const totalsIn = (generation: Generation) => generation.collection<ClickTotals>('totals');
export const settlingNotesIn = (generation: Generation) => generation.collection<SettlingNote>('settlingNotes');
