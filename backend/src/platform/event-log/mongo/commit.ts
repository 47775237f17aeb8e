import type { Collection, Db } from 'mongodb';
import type { Appended, NewEvent, Position, RecordedEvent } from '@domain/log/event-log';
import { moveEndToShard, shardIfPossible } from '@projections/support/sharding';

/**
 * One append, or several single events for one stream. Each `_id` is the previous one plus 1, so commits appear in order and a reader never
 * skips one. Erasure blanks a commit but keeps its `_id`, or a writer with an old head would fill the hole.
 */
export interface Commit {
  _id: number;
  stream: string;
  category: string;
  /** The stream's version at the commit's first event. */
  version: number;
  recordedAt: Date;
  /** The writing process, so that it can filter its own commits out of the change stream. */
  writer?: number;
  /** None in a tombstone, which closes the stream. Truncation leaves an empty object for each of the first few. */
  events: StoredEvent[];
}

/** JSON, which the driver and mongod handle several times as fast as a document. Formats 1 and 2 stored documents. */
type StoredEvent = string | NewEvent;

export const parseEvent = (stored: StoredEvent) =>
  typeof stored === 'string' ? (JSON.parse(stored) as NewEvent) : stored;

export const commitsIn = (db: Db, lane: number) =>
  db.collection<Commit>(lane === 0 ? 'log.commits' : `log.lanes.${lane}`, {
    // A weaker read can see a commit that a failover then discards.
    readConcern: { level: 'majority' },
    readPreference: 'primary',
    writeConcern: { w: 'majority', journal: true, wtimeoutMS: 5000 },
  });

/** A traffic lane is sharded by ranges of `_id`, so that one write goes to one shard and a reader skips nothing. */
export async function prepareCommits(db: Db, lane: number): Promise<void> {
  const commits = commitsIn(db, lane);
  await commits.createIndexes([
    // A sharded collection cannot have a second unique index.
    { key: { stream: 1, version: 1 }, unique: lane === 0, partialFilterExpression: { stream: { $exists: true } } },
    { key: { category: 1, _id: 1 } },
  ]);
  if (lane > 0 && (await shardIfPossible(db, commits, { _id: 1 })) && !(await lastCommit(commits)))
    await moveEndToShard(db, commits, lane);
}

/** Sorted like the index, these stages read one commit for each stream, however long it is. */
export const LAST_OF_EACH_STREAM = [
  { $sort: { stream: -1, version: -1 } },
  { $group: { _id: '$stream', version: { $first: '$version' }, events: { $first: '$events' } } },
];

/** An erasure may have left nothing of it but its id. */
export function lastCommit(commits: Collection<Commit>) {
  return commits.findOne<Pick<Commit, '_id'> & Partial<Commit>>({}, { sort: { _id: -1 } });
}

const toPosition = (commitId: number, index: number): Position => `${commitId}:${index}`;

export function fromPosition(position: Position): [commitId: number, index: number] {
  const [commitId, index] = position.split(':');
  return [Number(commitId), Number(index)];
}

export function comparePositions(a: Position, b: Position): number {
  const [commitA, indexA] = fromPosition(a);
  const [commitB, indexB] = fromPosition(b);
  return commitA - commitB || indexA - indexB;
}

export function endOf({ _id, version }: Pick<Commit, '_id' | 'version'>, eventCount: number): Appended {
  const index = Math.max(0, eventCount - 1);
  return { version: version + index, position: toPosition(_id, index) };
}

export function eventsOf({ _id, stream, version, recordedAt, events }: Commit, lane: number): RecordedEvent[] {
  // Field by field: spreading a document from the driver takes several times as long.
  const recorded = events.map((stored, index) => {
    const { id, type, time, schemaVersion, origin, actor, data } = parseEvent(stored);
    const event: RecordedEvent = {
      id,
      type,
      time,
      schemaVersion,
      data,
      stream,
      lane,
      version: version + index,
      position: toPosition(_id, index),
      recordedAt,
    };
    if (origin !== undefined) event.origin = origin;
    if (actor !== undefined) event.actor = actor;
    return event;
  });
  return recorded[0]?.id ? recorded : recorded.filter(({ id }) => id);
}
