import { randomBytes, randomInt } from 'node:crypto';
import type { Binary, ClientSession } from 'mongodb';
import { erasuresIn } from '@projections/erasures';
import type { Generation } from '@projections/runner/generation';
import type { StoredTable, TableSummary } from '../scan/visit-table';
import { AT_ONCE, settlingNotesIn } from '../segments/collections';

/** A page's hits before some moment, folded once and for all. It only lists its parts, which never change. */
export interface Settled {
  /** The page. */
  _id: string;
  /** Rises with each change, so that of two writers only one succeeds. */
  step: number;
  until: number;
  /** How many hits there were before `until`. If more turn up, it no longer holds. */
  hits: number;
  visitors: number;
  totals: { views: number; clicks: [linkId: string, count: number][] };
  tables: (TableSummary & { part: string })[];
  /** For the hash that puts a key in a block. */
  seed: number;
  /** Oldest first. */
  runs: Record<IndexName, Run[]>;
}

/** What later hits and questions need to know of settled ones: every id, every visitor, and every value of a filter. */
export type IndexName = 'ids' | 'visitors' | 'values';

/** Some keys of an index, in `2 ** bits` blocks. */
export interface Run {
  part: string;
  size: number;
  bits: number;
}

/** The keys of a run whose hashes start with the bits of `bucket`. */
export interface Block {
  bucket: number;
  keys: Binary;
  /** In an index that has values: one for each key, joined, and the byte at which each ends. */
  values?: { text: Binary; ends: Binary };
}

export const settledIn = (generation: Generation) => generation.collection<Settled>('settled');

export const partsIn = <Part extends Block | StoredTable>(generation: Generation) =>
  generation.collection<Part & { pageId: string; part: string }>('parts');

export const nothingSettled = (pageId: string, step = 0): Settled => ({
  _id: pageId,
  step,
  until: 0,
  hits: 0,
  visitors: 0,
  totals: { views: 0, clicks: [] },
  tables: [],
  seed: randomInt(2 ** 32),
  runs: { ids: [], visitors: [], values: [] },
});

/** It starts with its step, which tells a part that is being written from one that was left behind. */
export const newPartName = (step: number) => `${step}-${randomBytes(6).toString('hex')}`;

/** For when a page's hits have been replaced or removed. `sweepParts` has to follow the commit. */
export async function unsettle(generation: Generation, pageId: string, session?: ClientSession): Promise<void> {
  const { _id, step, ...empty } = nothingSettled(pageId);
  await settledIn(generation).updateOne({ _id }, { $set: empty, $inc: { step: 1 } }, { upsert: true, session });
  await settlingNotesIn(generation).insertOne({ pageId, at: AT_ONCE }, { session });
}

/** Has the job call `unsettle` a few minutes later, in case the process that is replacing a page's hits dies first. */
export async function noteStale(generation: Generation, pageId: string, session?: ClientSession): Promise<void> {
  const stale = { pageId, isStale: true } as const;
  await settlingNotesIn(generation).updateOne(stale, { $set: { at: Date.now() } }, { upsert: true, session });
}

/** Deletes the parts that were merged into others, or written by a step that failed. */
export async function sweepParts(generation: Generation, pageId: string): Promise<void> {
  const names = await partsIn(generation).distinct('part', { pageId });
  if (names.length === 0) return;
  // Without a list, the page is being settled for the first time, or has been erased.
  const withoutList = async () =>
    nothingSettled(pageId, (await erasuresIn(generation.db).findOne({ _id: pageId })) ? Infinity : 0);
  const { step, tables, runs } = (await settledIn(generation).findOne({ _id: pageId })) ?? (await withoutList());
  const used = new Set([tables, ...Object.values(runs)].flat().map(({ part }) => part));
  const unused = names.filter((name) => !used.has(name) && parseInt(name) <= step);
  if (unused.length > 0) await partsIn(generation).deleteMany({ pageId, part: { $in: unused } });
}
