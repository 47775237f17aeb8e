import type { Generation } from '@projections/runner/generation';
import type { StoredSegment } from './segment';

/** A page's all-time clicks, as a scan last found them, so that the editor seldom needs one. */
export interface ClickTotals {
  /** The page. */
  _id: string;
  /** They hold while the page has this many hits, up to this version. */
  hits: number;
  last: number;
  clicks: [linkId: string, count: number][];
}

export const TRAFFIC_COLLECTIONS = {
  // Listing a page's segments reads this index alone.
  segments: [{ key: { pageId: 1, last: 1, first: 1, hits: 1, from: 1, _id: 1 } }],
  totals: [],
};

export const segmentsIn = (generation: Generation) => generation.collection<StoredSegment>('segments');
export const totalsIn = (generation: Generation) => generation.collection<ClickTotals>('totals');
