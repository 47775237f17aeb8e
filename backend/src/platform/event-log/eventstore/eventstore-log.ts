import { randomUUID } from 'node:crypto';
import {
  BACKWARDS,
  END,
  FORWARDS,
  START,
  StreamDeletedError,
  StreamNotFoundError,
  type ReadAllOptions,
  type ReadStreamOptions,
  type StreamingRead,
} from '@eventstore/db-client';
import {
  type Appended,
  EventLog,
  type ExpectedVersion,
  type FollowOptions,
  type Lane,
  LogUnavailable,
  type NewEvent,
  type Position,
  type ReadOptions,
  type RecordedEvent,
  VersionConflict,
} from '@domain/log/event-log';
import { DEFAULT_LIMITS, type LogOptions } from '../append-queue';
import { checkAppend } from '../check-append';
import { Connection, ON_LEADER, onLeader } from './connection';
import { comparePositions, fromPosition, fromRecord, isInCategory, toPosition, type LogRecord } from './records';
import { Scavenger } from './scavenger';
import { StreamWriter } from './stream-writer';
import { subscribe } from './subscription';

const PAGE_SIZE = 500;
const IDENTITY_STREAM = 'linkfold-identity';
const SCAVENGE_POINTS_STREAM = '$scavengePoints';

export class EventStoreLog extends EventLog {
  readonly number = 0;
  private readonly closed = new AbortController();
  private readonly writer: StreamWriter;
  private readonly scavenger: Scavenger;
  /** For each category, a stretch with none of its events. This client filters only subscriptions, so crossing one is slow. */
  private readonly gaps = new Map<string, { after: Position | null; to: Position }>();
  private logId = '';

  private constructor(
    private readonly connection: Connection,
    { onError, ...limits }: LogOptions,
  ) {
    super();
    this.writer = new StreamWriter(connection, { ...DEFAULT_LIMITS, ...limits }, onError);
    this.scavenger = new Scavenger(connection, () => this.latestScavengePoint(), this.closed.signal);
  }

  static async open(url: string, options: LogOptions): Promise<EventStoreLog> {
    const log = new EventStoreLog(new Connection(url), options);
    try {
      log.logId = await log.readOrMakeId();
      return log;
    } catch (error) {
      await log.close();
      throw error;
    }
  }

  id(): Promise<string> {
    return Promise.resolve(this.logId);
  }

  /** The server orders its writers itself, so it needs no other lanes. */
  lanes(): Promise<Lane[]> {
    return Promise.resolve([this]);
  }

  openLane(): Promise<Lane> {
    return Promise.resolve(this);
  }

  async append(stream: string, events: NewEvent[], expected: ExpectedVersion): Promise<Appended> {
    if (this.closed.signal.aborted) throw new LogUnavailable('The log is closed');
    return this.writer.append({ stream, events, expected, ...checkAppend(stream, events) });
  }

  async *read(stream: string, { from, backwards = false }: ReadOptions = {}): AsyncIterable<RecordedEvent> {
    const direction = backwards ? BACKWARDS : FORWARDS;
    for (let version = from; version === undefined || version >= 1;) {
      const fromRevision = version === undefined ? (backwards ? END : START) : BigInt(version - 1);
      const page = await this.readStream(stream, { direction, fromRevision, maxCount: PAGE_SIZE });
      const events = page.map(fromRecord);
      yield* events;
      if (events.length < PAGE_SIZE) return;
      version = (events.at(-1)?.version ?? 0) + (backwards ? -1 : 1);
    }
  }

  follow(
    category: string,
    { after, until, batchSize = 1000, signal: stop }: FollowOptions,
  ): AsyncIterable<RecordedEvent[]> {
    const signal = stop ? AbortSignal.any([stop, this.closed.signal]) : this.closed.signal;
    if (until) return this.scan(category, { after, until, batchSize, signal });
    return subscribe(this.connection.client, category, { after, batchSize, signal });
  }

  async head(): Promise<Position | null> {
    const [last] = await this.readAll({ direction: BACKWARDS, fromPosition: END, maxCount: 1 });
    return last ? toPosition(last.position) : null;
  }

  /** Positions are byte offsets, so counting would mean reading. */
  estimate(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  compare(a: Position, b: Position): number {
    return comparePositions(a, b);
  }

  /** A tombstone, as a soft delete would leave the last event on disk and let the stream reopen. */
  async erase(stream: string): Promise<void> {
    const { client, writeOptions } = this.connection;
    await onLeader(() => client.tombstoneStream(stream, writeOptions)).catch((error: unknown) => {
      if (!(error instanceof StreamDeletedError)) throw error;
    });
  }

  /** Revisions count from 0, so the first one kept is numbered as the last version to go. */
  async truncate(stream: string, upToVersion: number): Promise<void> {
    const { client, writeOptions } = this.connection;
    await onLeader(() => client.setStreamMetadata(stream, { truncateBefore: upToVersion }, writeOptions)).catch(
      (error: unknown) => {
        if (!(error instanceof StreamDeletedError)) throw error;
      },
    );
  }

  async purge(): Promise<void> {
    const head = await this.head();
    if (head) await this.scavenger.pass(head);
  }

  async close(): Promise<void> {
    this.closed.abort();
    await this.writer.flush();
    await this.connection.client.dispose();
  }

  private async *scan(
    category: string,
    { after, until, batchSize, signal }: Required<FollowOptions>,
  ): AsyncIterable<RecordedEvent[]> {
    const gap = this.gaps.get(category);
    let lastFound = after;
    let position = gap?.after === after ? gap.to : after;
    let waiting: RecordedEvent[] = [];

    while (!signal.aborted && (!position || this.compare(position, until) < 0)) {
      const start = position;
      const page = await this.readAll({ fromPosition: start ? fromPosition(start) : START, maxCount: PAGE_SIZE });
      for (const record of page) {
        const at = toPosition(record.position);
        // Unlike a subscription, a read includes the position that it starts from.
        if (at === start) continue;
        position = at;
        if (!isInCategory(record, category)) continue;
        lastFound = at;
        if (this.compare(at, until) <= 0) waiting.push(fromRecord(record));
      }
      if (position && lastFound === after) this.gaps.set(category, { after, to: position });
      while (waiting.length >= batchSize) {
        yield waiting.slice(0, batchSize);
        waiting = waiting.slice(batchSize);
      }
      if (page.length < PAGE_SIZE) break;
    }
    if (waiting.length > 0) yield waiting;
  }

  private readStream(stream: string, options: ReadStreamOptions): Promise<LogRecord[]> {
    return collect(() => this.connection.client.readStream(stream, { ...ON_LEADER, ...options }));
  }

  private readAll(options: ReadAllOptions): Promise<LogRecord[]> {
    return collect(() => this.connection.client.readAll({ ...ON_LEADER, ...options }));
  }

  private async latestScavengePoint(): Promise<Position | undefined> {
    const [point] = await this.readStream(SCAVENGE_POINTS_STREAM, {
      direction: BACKWARDS,
      fromRevision: END,
      maxCount: 1,
    });
    return point && toPosition(point.position);
  }

  private async readOrMakeId(): Promise<string> {
    for await (const { id } of this.read(IDENTITY_STREAM)) return id;
    const event = { id: randomUUID(), type: 'LogCreated', time: new Date().toISOString(), schemaVersion: 1, data: {} };
    await this.append(IDENTITY_STREAM, [event], 0).catch((error: unknown) => {
      if (!(error instanceof VersionConflict)) throw error;
    });
    for await (const { id } of this.read(IDENTITY_STREAM)) return id;
    throw new LogUnavailable('The log has no identity');
  }
}

/** A timeout has to throw: cancelling alone would end the read as if it were complete. */
async function collect(startRead: () => StreamingRead<{ event?: LogRecord }>): Promise<LogRecord[]> {
  let read: ReturnType<typeof startRead> | undefined;
  const gather = async () => {
    read = startRead();
    // An error with no listener, as one after the deadline, would end the process.
    read.on('error', () => undefined);
    const records: LogRecord[] = [];
    for await (const { event } of read) if (event) records.push(event);
    return records;
  };
  try {
    return await onLeader(gather);
  } catch (error) {
    void read?.cancel().catch(() => undefined);
    if (error instanceof StreamNotFoundError || error instanceof StreamDeletedError) return [];
    throw error;
  }
}
