import type { ClientSession, ObjectId } from 'mongodb';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import type { Generation } from '@projections/runner/generation';
import { readAhead } from '@projections/support/batches';
import { IN_MEMORY } from '@projections/support/in-memory';
import { segmentsIn } from './collections';
import { compareRows, decode, SEALED_HITS, type Segment, type StoredSegment } from './segment';

const FETCHED_AT_ONCE = 8;

/** How much traffic a page has. */
export interface Extent {
  hits: number;
  /** The time of its earliest hit. */
  from: number;
  /** The version of its latest. */
  last: number;
}

type Header = Extent & { _id: ObjectId };

/** A page's segments as they stood at one moment. They can be read again and again, without holding a snapshot. */
export interface Listing extends Extent {
  /** By their earliest hits. */
  read(): AsyncIterable<Segment>;
}

/** Of each page that has any hits, or just of one. */
export function extentsIn(generation: Generation, pageId?: string, session?: ClientSession) {
  const $group = { _id: '$pageId', hits: { $sum: '$hits' }, from: { $min: '$from' }, last: { $max: '$last' } };
  return segmentsIn(generation)
    .aggregate<Extent & { _id: string }>([{ $match: { pageId: pageId ?? { $gt: '' } } }, { $group }], {
      session,
      ...IN_MEMORY,
    })
    .toArray();
}

/** The extent is the whole page's. Segments with nothing after version `after` are not read. */
export async function listSegments(
  generation: Generation,
  pageId: string,
  snapshot: ClientSession,
  after = 0,
): Promise<Listing> {
  const segments = segmentsIn(generation);
  const options = { session: snapshot, batchSize: 100_000 };
  const headers = await segments.find({ pageId }, options).project<Header>({ hits: 1, from: 1, last: 1 }).toArray();
  const wanted = headers.filter(({ last }) => last > after).sort((a, b) => a.from - b.from);
  // Those that are not sealed may be merged away at any time, so they are fetched now.
  const open = wanted.some(({ hits }) => hits < SEALED_HITS)
    ? await segments.find({ pageId, last: { $gt: after }, hits: { $lt: SEALED_HITS } }, options).toArray()
    : [];

  async function* inGroups(): AsyncIterable<StoredSegment[]> {
    const held = new Map(open.map((stored) => [stored._id.toHexString(), stored]));
    for (let index = 0; index < wanted.length; index += FETCHED_AT_ONCE) {
      const ids = wanted.slice(index, index + FETCHED_AT_ONCE).map(({ _id }) => _id);
      const sealed = ids.filter((id) => !held.has(id.toHexString()));
      const fetched = sealed.length > 0 ? await segments.find({ _id: { $in: sealed } }).toArray() : [];
      if (fetched.length < sealed.length) throw new SegmentsReplaced();
      yield ids.map((id) => held.get(id.toHexString()) ?? fetched.find(({ _id }) => _id.equals(id))!);
    }
  }

  return {
    hits: headers.reduce((sum, { hits }) => sum + hits, 0),
    from: headers.reduce((earliest, { from }) => Math.min(earliest, from), Infinity),
    last: headers.reduce((latest, { last }) => Math.max(latest, last), 0),
    async *read() {
      for await (const group of readAhead(inGroups())) yield* group.map(decode);
    },
  };
}

/** A replay or an erasure took a sealed segment away while it was being read. */
export class SegmentsReplaced extends ReadModelNotReady {
  constructor() {
    super("The page's traffic was replayed or erased while it was being read");
  }
}

/** Merges segments into the order of time. They overlap only where traffic came late, so few are held at once. */
export async function forEachHit(
  segments: AsyncIterable<Segment> | Segment[],
  onHit: (segment: Segment, row: number) => void,
): Promise<void> {
  const cursors: { segment: Segment; row: number }[] = [];
  function goOnUntil(time: number): void {
    while (cursors.length > 0) {
      let next = cursors[0]!;
      for (let index = 1; index < cursors.length; index++) {
        const other = cursors[index]!;
        if (compareRows(other.segment, other.row, next.segment, next.row) < 0) next = other;
      }
      if (next.segment.time[next.row]! >= time) return;
      onHit(next.segment, next.row);
      if (++next.row === next.segment.length) cursors.splice(cursors.indexOf(next), 1);
    }
  }

  for await (const segment of segments) {
    goOnUntil(segment.time[0]!);
    cursors.push({ segment, row: 0 });
  }
  goOnUntil(Infinity);
}
