import type { Generation } from '@projections/runner/generation';
import { unlessDuplicate } from '@projections/support/duplicate-key';
import { fold, type Folded } from '../scan/fold';
import { decodeTable, type StoredTable } from '../scan/visit-table';
import { visitorToText } from '../scan/visitor';
import { segmentsIn, settlingNotesIn } from '../segments/collections';
import { inStretches, type Stretch } from '../segments/in-order';
import { extentsIn, listSegments, TrafficChanged } from '../segments/read-segments';
import { ID_WORDS, VISITOR_WORDS } from '../segments/segment';
import { tallyTotals } from '../tallies/totals';
import { keysOfTerms, TERM_WORDS, termsIn } from './filter-values';
import { columnOf, KeyRuns } from './key-runs';
import { KnownKeys } from './known-keys';
import {
  type IndexName,
  newPartName,
  nothingSettled,
  partsIn,
  type Settled,
  settledIn,
  sweepParts,
  unsettle,
} from './settled';

/** Folding this many takes a few milliseconds, so a page with no more is never settled. */
export const SMALL_PAGE_HITS = 8192;
/** About what a hit takes in memory while it is being folded. */
export const BYTES_PER_FOLDED_HIT = 400;
/** Settling runs beside reports, so it stays below this even if they may use more. */
const MAX_STRETCH_BYTES = 80 * 2 ** 20;
const MAX_ATTEMPTS = 20;

interface Settling {
  /** Hits from this moment on are left. */
  before: number;
  maxBytes?: number;
  /** Is called before each stretch, and may throw to stop. */
  onStretch?: () => void;
}

export const pagesToSettle = (generation: Generation, before: number) =>
  settlingNotesIn(generation).distinct('pageId', { at: { $lt: before } });

/** Clears a page's notes, and says whether it is large enough to be settled. */
export async function takeNotes(generation: Generation, pageId: string, before: number): Promise<boolean> {
  const due = { pageId, at: { $lt: before } };
  if (await settlingNotesIn(generation).findOne({ ...due, isStale: true })) await unsettle(generation, pageId);
  // Before the work, so that a note which is added meanwhile stays. After a crash, the next note or question makes up for it.
  await settlingNotesIn(generation).deleteMany(due);
  await sweepParts(generation, pageId);
  const [extent] = await extentsIn(generation, pageId);
  return extent !== undefined && extent.hits > SMALL_PAGE_HITS;
}

/** Folds a page's unsettled hits and stores the outcome, a stretch at a time. Any number of processes may try at once. */
export async function settle(generation: Generation, pageId: string, settling: Settling): Promise<void> {
  const { before, maxBytes = Infinity, onStretch } = settling;
  const hitsAtOnce = Math.min(maxBytes, MAX_STRETCH_BYTES) / BYTES_PER_FOLDED_HIT;
  for (let attempt = 1; ; attempt++) {
    try {
      const { listing, ...start } = await unsettledHits(generation, pageId);
      let { settled } = start;
      if (before <= settled.until) return;
      const span = { from: settled.until, to: before };
      for await (const stretch of inStretches(listing.read(), span, hitsAtOnce)) {
        onStretch?.();
        settled = await settleStretch(generation, settled, stretch);
      }
      return;
    } catch (error) {
      // Another process has got further, or the hits have changed.
      if (!(error instanceof TrafficChanged) || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** All of them, if hits have turned up before the settled moment, or gone from there. */
async function unsettledHits(generation: Generation, pageId: string) {
  return generation.db.client.withSession({ snapshot: true }, async (session) => {
    const settled = (await settledIn(generation).findOne({ _id: pageId }, { session })) ?? nothingSettled(pageId);
    const listing = await listSegments(generation, pageId, session, settled.until);
    if ((await listing.countEarlier()) === settled.hits) return { settled, listing };
    return { settled: nothingSettled(pageId, settled.step), listing: await listSegments(generation, pageId, session) };
  });
}

async function settleStretch(generation: Generation, settled: Settled, stretch: Stretch): Promise<Settled> {
  const known = new KnownKeys(generation, settled);
  await known.learn(stretch.segments);
  const folded = fold(stretch.segments, stretch, known, settled.visitors);
  try {
    const next = await writeParts(generation, settled, { ...folded, known, until: stretch.to });
    const { _id, step } = settled;
    const saved = await settledIn(generation)
      .replaceOne({ _id, step }, next, { upsert: step === 0 })
      .catch(unlessDuplicate);
    if (!saved || saved.matchedCount + saved.upsertedCount === 0) throw new TrafficChanged();
    // The page may have been erased meanwhile.
    if (step === 0 && !(await segmentsIn(generation).findOne({ pageId: _id }, { projection: { _id: 1 } })))
      await settledIn(generation).deleteOne({ _id, step: next.step });
    return next;
  } finally {
    await sweepParts(generation, settled._id);
  }
}

async function writeParts(
  generation: Generation,
  settled: Settled,
  { tables, hits, visitorCount, isCounted, visitors, known, until }: Folded & { known: KnownKeys; until: number },
): Promise<Settled> {
  const [pageId, step] = [settled._id, settled.step + 1];
  const [totals, terms, summaries] = [tallyTotals({}, settled), new Set<string>(), [...settled.tables]];
  for (const { summary, stored } of tables) {
    const [part, table] = [newPartName(step), decodeTable(stored)];
    await partsIn<StoredTable>(generation).insertOne({ pageId, part, ...stored });
    summaries.push({ ...summary, part });
    totals.add(table);
    for (const term of termsIn(table)) terms.add(term);
  }

  const [newIds, seenVisitors] = [numbersWith(isCounted), numbersWith(visitors)];
  const valueAt = (row: number) => visitorToText(visitors[seenVisitors[row]!]!, until);
  const index = (name: IndexName) => new KeyRuns(generation, settled, name);
  const [ids, ofVisitors, values] = await Promise.all([
    index('ids').add({ keys: columnOf(known.ids, newIds) }, ID_WORDS),
    index('visitors').add({ keys: columnOf(known.visitors, seenVisitors), valueAt }, VISITOR_WORDS),
    index('values').add({ keys: keysOfTerms(terms) }, TERM_WORDS),
  ]);
  const runs = { ids, visitors: ofVisitors, values };
  const counts = { hits: settled.hits + hits, visitors: visitorCount, totals: totals.result() };
  return { ...settled, ...counts, step, until, tables: summaries, runs };
}

function numbersWith(byNumber: ArrayLike<unknown>): number[] {
  const numbers = [];
  for (let number = 1; number < byNumber.length; number++) if (byNumber[number]) numbers.push(number);
  return numbers;
}
