import type { ClientSession, ObjectId } from 'mongodb';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import type { Generation } from '@projections/runner/generation';
import { readAhead } from '@projections/support/batches';
import { IN_MEMORY } from '@projections/support/in-memory';
import { segmentsIn } from './collections';
import { rowsBefore } from './in-order';
import { decode, SEALED_HITS, type Segment, type StoredSegment } from './segment';

const FETCHED_AT_ONCE = 8;

/** How much traffic a page has. */
export interface Extent {
  hits: number;
  /** The time of its earliest hit. */
  from: number;
}

/** Some of a page's segments as they stood at one moment. They can be read again and again, without holding a snapshot. */
export interface Listing {
  /** Those of the whole page. */
  hits: number;
  /** How many of them are before the moment that the listing starts at. */
  countEarlier(): Promise<number>;
  /** By their earliest hits. */
  read(): AsyncIterable<Segment>;
}

/** Of each page that has any hits, or just of one. */
export function extentsIn(generation: Generation, pageId?: string, session?: ClientSession) {
  const $group = { _id: '$pageId', hits: { $sum: '$hits' }, from: { $min: '$from' } };
  return segmentsIn(generation)
    .aggregate<Extent & { _id: string }>([{ $match: { pageId: pageId ?? { $gt: '' } } }, { $group }], {
      session,
      ...IN_MEMORY,
    })
    .toArray();
}

/** Lists the segments that have hits from the moment `since` on. */
export async function listSegments(
  generation: Generation,
  pageId: string,
  snapshot: ClientSession,
  since = 0,
): Promise<Listing> {
  const segments = segmentsIn(generation);
  const options = { session: snapshot, batchSize: 100_000 };
  const reachesSince = { pageId, to: { $not: { $lt: since } } };
  const headers = await segments
    .find(reachesSince, options)
    .project<Extent & { _id: ObjectId }>({ hits: 1, from: 1 })
    .toArray();
  headers.sort((a, b) => a.from - b.from);
  const [earlier] =
    since === 0
      ? []
      : await segments
          .aggregate<Extent>([{ $match: { pageId, to: { $lt: since } } }, SUM_HITS], { ...options, ...IN_MEMORY })
          .toArray();
  // Those that are not sealed may be merged away at any time, so they are fetched now.
  const open = headers.some(({ hits }) => hits < SEALED_HITS)
    ? await segments.find({ ...reachesSince, hits: { $lt: SEALED_HITS } }, options).toArray()
    : [];

  async function* inGroups(wanted: typeof headers): AsyncIterable<StoredSegment[]> {
    const held = new Map(open.map((stored) => [stored._id.toHexString(), stored]));
    for (let index = 0; index < wanted.length; index += FETCHED_AT_ONCE) {
      const ids = wanted.slice(index, index + FETCHED_AT_ONCE).map(({ _id }) => _id);
      const sealed = ids.filter((id) => !held.has(id.toHexString()));
      const fetched = sealed.length > 0 ? await segments.find({ pageId, _id: { $in: sealed } }).toArray() : [];
      if (fetched.length < sealed.length) throw new TrafficChanged();
      yield ids.map((id) => held.get(id.toHexString()) ?? fetched.find(({ _id }) => _id.equals(id))!);
    }
  }
  async function* read(wanted = headers): AsyncIterable<Segment> {
    for await (const group of readAhead(inGroups(wanted))) yield* group.map(decode);
  }
  return {
    hits: headers.reduce((sum, { hits }) => sum + hits, earlier?.hits ?? 0),
    read,
    async countEarlier() {
      let count = earlier?.hits ?? 0;
      for await (const segment of read(headers.filter(({ from }) => from < since))) count += rowsBefore(segment, since);
      return count;
    },
  };
}

const SUM_HITS = { $group: { _id: null, hits: { $sum: '$hits' } } };

/** A replay, an erasure or another process took something away while it was being read. */
export class TrafficChanged extends ReadModelNotReady {
  constructor() {
    super("The page's traffic was replayed, erased or settled while it was being read");
  }
}
