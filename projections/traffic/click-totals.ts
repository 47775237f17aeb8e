import type { Generation } from '../runner/generation';
import { segmentsIn, totalsIn, type ClickTotals } from './segments/collections';
import { extentsIn, type Extent } from './segments/read-segments';

export const isCurrent = (totals: ClickTotals | null | undefined, { hits }: Extent) => totals?.hits === hits;

export async function keepTotals(generation: Generation, totals: ClickTotals): Promise<void> {
  const { _id } = totals;
  await totalsIn(generation).replaceOne({ _id }, totals, { upsert: true });
  // The page may have been erased during the scan.
  const remains = await segmentsIn(generation).findOne({ pageId: _id }, { projection: { _id: 1 } });
  if (!remains) await totalsIn(generation).deleteOne({ _id });
}

/** Every page with traffic: its clicks as last counted, and whether it has had hits since. */
export async function clicksByPage(generation: Generation) {
  const stored = await totalsIn(generation).find().toArray();
  const totals = new Map(stored.map((each) => [each._id, each]));
  return (await extentsIn(generation)).map((extent) => ({
    pageId: extent._id,
    clicks: new Map(totals.get(extent._id)?.clicks),
    isCurrent: isCurrent(totals.get(extent._id), extent),
  }));
}
