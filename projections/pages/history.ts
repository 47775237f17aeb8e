import type { ChangeMark } from '@domain/api/analytics';
import type { Change } from '@domain/api/history';
import { describeChange, wordSummary } from '@domain/history/describe-change';
import type { RecordedEvent } from '@domain/log/event-log';
import type { Message } from '@domain/messages/message';
import type { Origin } from '@domain/page/events';
import type { Page } from '@domain/page/state';
import { readPageEvent } from '@domain/page/stored-events';
import type { Generation } from '../runner/generation';
import { IN_MEMORY } from '../support/in-memory';

/** Events of format 1 name no actor. */
export type RecordedChange<Summary = Message> = Omit<Change, 'actor' | 'summary'> & {
  actorId?: string;
  summary: Summary;
};

export interface ChangeDocument extends RecordedChange {
  _id: string;
  pageId: string;
}

/** Any version is at most `SNAPSHOT_EVERY` events from one of these, however long the history. */
interface Snapshot {
  _id: string;
  pageId: string;
  page: Page;
}

export const SNAPSHOT_EVERY = 100;
const SUMMARIES_IN_MARK = 3;

export const changesIn = (generation: Generation) => generation.collection<ChangeDocument>('changes');
export const snapshotsIn = (generation: Generation) => generation.collection<Snapshot>('snapshots');

export const versionKey = (pageId: string, version: number) => `${pageId}/${version}`;

/** `page` is the state before the event. */
export function changeOf(event: RecordedEvent, page: Page): RecordedChange {
  const { version, time, type, origin = 'app', actor } = event;
  return {
    version,
    time,
    origin: origin as Origin,
    ...(actor && { actorId: actor }),
    type,
    summary: describeChange(readPageEvent(event), page),
  };
}

export function changesBefore(
  pages: Generation,
  pageId: string,
  before: number,
  limit: number,
): Promise<RecordedChange[]> {
  return changesIn(pages)
    .find({ pageId, version: { $lt: before } }, { sort: { version: -1 }, limit, projection: { _id: 0, pageId: 0 } })
    .toArray();
}

export async function snapshotUpTo(pages: Generation, pageId: string, version: number): Promise<Page | undefined> {
  return (await snapshotsIn(pages).findOne({ _id: versionKey(pageId, version - (version % SNAPSHOT_EVERY)) }))?.page;
}

/** The version that a page had at a moment, or undefined if it has had no other since. Before it was made, its first. */
export async function versionAt(pages: Generation, pageId: string, moment: number): Promise<number | undefined> {
  const later = { pageId, version: { $gt: 1 }, time: { $gt: new Date(moment).toISOString() } };
  const next = await changesIn(pages).findOne(later, { sort: { version: 1 }, projection: { version: 1 } });
  return next ? next.version - 1 : undefined;
}

/** Groups a page's changes by the `starts` of a chart's points, the last of which lasts until `end`. */
export async function changeMarks(
  pages: Generation,
  pageId: string,
  upToVersion: number,
  { starts, end }: { starts: string[]; end: number },
  language: string,
): Promise<ChangeMark[]> {
  // A zone that skipped a whole day has two points with one start.
  const startAt = new Map(starts.map((start) => [new Date(start).toISOString(), start]));
  const boundaries = [...new Set([...startAt.keys(), new Date(end).toISOString()])];
  if (boundaries.length < 2) return [];
  const summaries = { $topN: { n: SUMMARIES_IN_MARK, sortBy: { version: -1 }, output: '$summary' } };
  const rows = await changesIn(pages)
    .aggregate<{ _id: string; count: number; summaries: Message[] }>(
      [
        { $match: { pageId, version: { $lte: upToVersion }, time: { $gte: boundaries[0], $lt: boundaries.at(-1) } } },
        { $bucket: { groupBy: '$time', boundaries, output: { count: { $sum: 1 }, summaries } } },
      ],
      IN_MEMORY,
    )
    .toArray();
  return rows.map(({ _id, count, summaries }) => ({
    start: startAt.get(_id) ?? _id,
    count,
    summaries: summaries.map((summary) => wordSummary(summary, language)),
  }));
}
