import type { ObjectId } from 'mongodb';
import type { Target } from '@projections/runner/projector';
import type { Hit } from '../classify/hit';
import { LEAST_MARGIN_MS } from '../settled/margins';
import { AT_ONCE, segmentsIn, settlingNotesIn, totalsIn } from './collections';
import { hitsIn, SEALED_HITS, toSegments } from './segment';

/** About this many of a page's small segments pile up between two merges. */
const MERGE_ONE_IN = 16;
/** Rewriting this many hits costs less than keeping them in a document of their own. */
const ALWAYS_MERGED_HITS = 256;

/** A filter. Segments of the main sequence have no `lane`, which null matches. */
export const inLane = (lane: number) => ({ lane: (lane || null) as number });

/** Adds a segment for each page, which now and then takes in the page's latest small ones of the same lane. */
export async function appendHits(byPage: Map<string, Hit[]>, lane: number, target: Target): Promise<void> {
  const { generation, session } = target;
  const segments = segmentsIn(generation);
  const chosen = await chooseToMerge(byPage, lane, target);
  const merged = new Map(byPage);
  if (chosen.length > 0) {
    const filter = { _id: { $in: chosen } };
    for (const old of await segments.find(filter, { session, batchSize: chosen.length }).toArray())
      merged.set(old.pageId, hitsIn(old).concat(merged.get(old.pageId)!));
    await segments.deleteMany(filter, { session });
  }
  const written = [...merged].flatMap(([pageId, hits]) => toSegments(pageId, lane, hits));
  if (written.length > 0) await segments.insertMany(written, { session });

  // Without a session this is a rebuild, in which every hit is old, and which settles only behind itself.
  const lateBefore = session ? Date.now() - LEAST_MARGIN_MS : 0;
  const notes = [
    ...written.flatMap(({ pageId, hits, to = 0 }) => (hits >= SEALED_HITS ? { pageId, at: to } : [])),
    ...[...byPage].flatMap(([pageId, hits]) =>
      hits.some(({ time }) => time < lateBefore) ? { pageId, at: AT_ONCE } : [],
    ),
  ];
  if (notes.length > 0) await settlingNotesIn(generation).insertMany(notes, { session });
}

/** Only segments up to twice the size of all the newer ones together, so that a hit is rewritten few times. */
async function chooseToMerge(
  byPage: Map<string, Hit[]>,
  lane: number,
  { generation, session }: Target,
): Promise<ObjectId[]> {
  // By chance, which needs no count of a page's segments, and spreads the merges of many pages over many batches.
  const isDue = (hits: number) => Math.random() < 1 / MERGE_ONE_IN + hits / SEALED_HITS;
  const sizes = new Map([...byPage].flatMap(([pageId, { length }]) => (isDue(length) ? [[pageId, length]] : [])));
  if (sizes.size === 0) return [];

  const open = await segmentsIn(generation)
    .find(
      { pageId: { $in: [...sizes.keys()] }, ...inLane(lane), hits: { $lt: SEALED_HITS } },
      { session, batchSize: 10_000 },
    )
    .project<{ _id: ObjectId; pageId: string; hits: number }>({ pageId: 1, hits: 1 })
    .sort({ pageId: -1, to: -1 })
    .toArray();
  const chosen = [];
  for (const { _id, pageId, hits } of open) {
    const size = sizes.get(pageId)!;
    if (hits > Math.max(2 * size, ALWAYS_MERGED_HITS)) continue;
    sizes.set(pageId, size + hits);
    chosen.push(_id);
  }
  return chosen;
}

/** Removes a page's hits in one lane from version `first` to `last`, both included. Says whether there were any. */
export async function dropHits(
  pageId: string,
  lane: number,
  first: number,
  last: number,
  { generation, session }: Target,
): Promise<boolean> {
  const segments = segmentsIn(generation);
  const overlapping = { pageId, ...inLane(lane), last: { $gte: first }, first: { $lte: last } };
  const reachingOut = { ...overlapping, $or: [{ first: { $lt: first } }, { last: { $gt: last } }] };
  const kept = (await segments.find(reachingOut, { session }).toArray())
    .flatMap(hitsIn)
    .filter(({ version }) => version < first || version > last);

  const { deletedCount } = await segments.deleteMany(overlapping, { session });
  if (kept.length > 0) await segments.insertMany(toSegments(pageId, lane, kept), { session });
  await totalsIn(generation).deleteOne({ _id: pageId }, { session });
  return deletedCount > 0;
}
