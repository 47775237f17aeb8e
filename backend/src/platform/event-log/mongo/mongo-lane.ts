import { EventEmitter } from 'node:events';
import type { Collection } from 'mongodb';
import {
  Lane,
  LogUnavailable,
  StreamErased,
  type Appended,
  type ExpectedVersion,
  type FollowOptions,
  type NewEvent,
  type Position,
  type ReadOptions,
  type RecordedEvent,
} from '@domain/log/event-log';
import { pause } from '@projections/support/pause';
import { watchInserts } from '@projections/support/watch-inserts';
import { DEFAULT_LIMITS, type LogOptions } from '../append-queue';
import { checkAppend } from '../check-append';
import {
  comparePositions,
  endOf,
  eventsOf,
  fromPosition,
  LAST_OF_EACH_STREAM,
  lastCommit,
  type Commit,
} from './commit';
import { CommitWriter } from './commit-writer';

const DEFAULT_BATCH_SIZE = 1000;
const POLL_EVERY_MS = { 'change stream': 1000, polls: 500, 'fast polls': 100 };
const FIRST_READ = 100;

export interface LaneOptions extends LogOptions {
  /** How a follower learns of other processes' commits. */
  hearsOthersBy: 'change stream' | 'polls' | 'fast polls';
}

/** A sequence of commits in one collection. */
export class MongoLane extends Lane {
  /** Emits a category's name when it may have new commits. */
  private readonly wakeUps = new EventEmitter().setMaxListeners(0);
  private readonly closed = new AbortController();
  private readonly writer: CommitWriter;
  private watching?: Promise<void>;

  private readonly hearsOthersBy: LaneOptions['hearsOthersBy'];

  constructor(
    readonly number: number,
    private readonly commits: Collection<Commit>,
    { onError, hearsOthersBy, ...limits }: LaneOptions,
  ) {
    super();
    const onCommitted = (category: string) => this.wakeUps.emit(category);
    this.writer = new CommitWriter(commits, { ...DEFAULT_LIMITS, ...limits }, { onCommitted, onError });
    this.hearsOthersBy = hearsOthersBy;
  }

  async append(stream: string, events: NewEvent[], expected: ExpectedVersion): Promise<Appended> {
    if (this.closed.signal.aborted) throw new LogUnavailable('The log is closed');
    const { texts, bytes } = checkAppend(stream, events);
    return this.writer.append({ stream, events, texts, expected, bytes });
  }

  async *read(stream: string, { from, backwards = false }: ReadOptions = {}): AsyncIterable<RecordedEvent> {
    const isWanted = ({ version }: RecordedEvent) =>
      from === undefined || (backwards ? version <= from : version >= from);
    const range = backwards ? { $lte: from ?? Infinity } : { $gte: await this.startOfCommitHolding(stream, from ?? 1) };
    const commits = this.commits.find({ stream, version: range }, { sort: { version: backwards ? -1 : 1 } });
    for await (const commit of commits) {
      const events = eventsOf(commit, this.number).filter(isWanted);
      yield* backwards ? events.reverse() : events;
    }
  }

  async *follow(category: string, options: FollowOptions): AsyncIterable<RecordedEvent[]> {
    const { until, batchSize = DEFAULT_BATCH_SIZE, signal } = options;
    let { after } = options;
    let commitLimit = Math.min(batchSize, FIRST_READ);
    let woken = new AbortController();
    // Abort with our own reason, as creating the default AbortError is slow.
    const wake = () => woken.abort('woken');
    const isStopped = () => this.closed.signal.aborted || signal?.aborted;

    if (!until && this.hearsOthersBy === 'change stream') this.watching ??= this.watchOtherWriters();
    this.wakeUps.on(category, wake);
    signal?.addEventListener('abort', wake);
    try {
      while (!isStopped()) {
        // Renewed before the query, so that a commit that lands during it is not slept through.
        woken = new AbortController();
        const commits = await this.nextCommits(category, after, until, commitLimit);
        const events = eventsBetween(commits, this.number, after, until);
        // Commits vary in size, so the next read goes by this one's.
        if (events.length > 0)
          commitLimit = Math.max(1, Math.min(batchSize, Math.floor((batchSize * commits.length) / events.length)));
        const last = events.at(-1);
        if (last) {
          after = last.position;
          // In even parts, as a small remainder would cost a projector as much as a full batch.
          const size = Math.ceil(events.length / Math.ceil(events.length / batchSize));
          for (let from = 0; from < events.length && !isStopped(); from += size) yield events.slice(from, from + size);
        } else if (until) return;
        else await pause(POLL_EVERY_MS[this.hearsOthersBy], woken.signal);
      }
    } finally {
      this.wakeUps.off(category, wake);
      signal?.removeEventListener('abort', wake);
    }
  }

  async head(): Promise<Position | null> {
    const last = await lastCommit(this.commits);
    return last && endOf({ _id: last._id, version: 0 }, last.events?.length ?? 0).position;
  }

  async estimate(category: string): Promise<number> {
    const streams = this.commits.aggregate<Pick<Commit, 'version' | 'events'>>([
      { $match: { stream: { $gt: `${category}-`, $lt: `${category}.` } } },
      ...LAST_OF_EACH_STREAM,
    ]);
    let count = 0;
    for await (const { version, events } of streams) count += events.length && version + events.length - 1;
    return count;
  }

  compare(a: Position, b: Position): number {
    return comparePositions(a, b);
  }

  async erase(stream: string): Promise<void> {
    try {
      await this.writer.append({ stream, events: [], texts: [], expected: 'any', bytes: 0 });
    } catch (error) {
      if (!(error instanceof StreamErased)) throw error;
    }
    await this.commits.updateMany({ stream, events: { $ne: [] } }, [{ $project: { _id: 1 } }]);
  }

  async truncate(stream: string, upToVersion: number): Promise<void> {
    const version = await this.startOfCommitHolding(stream, upToVersion);
    await this.commits.updateMany({ stream, version: { $lt: version } }, [{ $project: { _id: 1 } }]);

    // The commit that holds the version stays, with placeholders: positions, and perhaps the stream's version, hang on its length.
    const commit = await this.commits.findOne({ stream, version, events: { $ne: [] } });
    if (!commit) return;
    const gone = commit.events.slice(0, upToVersion - version + 1);
    await this.commits.updateOne(
      { _id: commit._id, stream },
      {
        $set: Object.fromEntries(gone.map((_, index) => [`events.${index}`, {}])),
        ...(gone.length === commit.events.length && { $unset: { category: true } }),
      },
    );
  }

  async close(): Promise<void> {
    this.closed.abort();
    this.wakeAll();
    await Promise.all([this.writer.flush(), this.watching]);
  }

  private async startOfCommitHolding(stream: string, version: number): Promise<number> {
    if (version <= 1) return 1;
    const commit = await this.commits.findOne(
      { stream, version: { $lte: version } },
      { sort: { version: -1 }, projection: { version: 1 } },
    );
    return commit?.version ?? version;
  }

  /** One reply's worth, so at most 16 MB. */
  private nextCommits(category: string, after: Position | null, until: Position | undefined, count: number) {
    // The commit that holds `after` is read again, as the position may lie inside it.
    const _id = { $gte: after ? fromPosition(after)[0] : 0, $lte: until ? fromPosition(until)[0] : Infinity };
    return this.commits
      .find(
        { category, _id, events: { $ne: [] } },
        { sort: { _id: 1 }, limit: count + 1, batchSize: count + 1, singleBatch: true },
      )
      .hint({ category: 1, _id: 1 })
      .toArray();
  }

  private watchOtherWriters(): Promise<void> {
    return watchInserts(
      this.commits,
      {
        fields: ['category'],
        filter: { 'fullDocument.writer': { $ne: this.writer.id } },
        onOpen: () => this.wakeAll(),
        onInsert: ({ category }) => this.wakeUps.emit(category),
      },
      this.closed.signal,
    );
  }

  private wakeAll(): void {
    for (const category of this.wakeUps.eventNames()) this.wakeUps.emit(category);
  }
}

/** Only the first and the last commit can reach past the bounds. */
function eventsBetween(commits: Commit[], lane: number, after: Position | null, until: Position | undefined) {
  const isWanted = ({ position }: RecordedEvent) =>
    (!after || comparePositions(position, after) > 0) && (!until || comparePositions(position, until) <= 0);
  return commits.flatMap((commit, index) =>
    index === 0 || index === commits.length - 1 ? eventsOf(commit, lane).filter(isWanted) : eventsOf(commit, lane),
  );
}
