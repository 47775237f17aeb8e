import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';

export const systemEvent = (type) => ({ id: randomUUID(), type, data: Buffer.alloc(0), metadata: Buffer.alloc(0) });

/** One node's disk, under EventStoreDB 24.10's rules for appends and deletions. */
export class Store extends EventEmitter {
  all = [];
  streams = new Map();
  /** The position of each tombstone. */
  tombstoned = new Map();
  private end = 100n;

  /** Gives the last event written or recognised, or why not. Revisions count from 0, and -1 is no stream. */
  append(stream, events, expected) {
    if (this.tombstoned.has(stream)) return 'deleted';
    const stored = this.streams.get(stream) ?? [];
    const start = expected === 'any' ? stored.findIndex(({ id }) => id === events[0].id) : expected + 1;
    const isAtEnd = expected === 'any' ? start < 0 : start === stored.length;
    // Only ids are compared, never payloads.
    if (!isAtEnd)
      return events.every(({ id }, n) => stored[start + n]?.id === id) ? stored[start + events.length - 1] : 'conflict';

    const written = events.map((event) => this.record(stream, event));
    if (this.all.length % 5 === 0) this.record('$stats-127.0.0.1:2113', systemEvent('$statsCollected'));
    this.emit('written');
    return written.at(-1);
  }

  /** The stream's events stay in $all until a scavenge. */
  tombstone(stream) {
    if (this.tombstoned.has(stream)) return 'deleted';
    this.record(stream, systemEvent('$streamDeleted'));
    this.emit('written');
  }

  /** The first revision that a read of the stream gives, by its metadata. $all has the earlier ones until a scavenge. */
  firstKept(stream) {
    const metadata = this.streams.get(`$$${stream}`)?.at(-1);
    return metadata ? JSON.parse(Buffer.from(metadata.data).toString()).$tb : 0;
  }

  /** A tombstone after the point does not count. */
  scavengeTo(point) {
    const isGone = (stream) => this.tombstoned.get(stream) < point;
    this.all = this.all.filter(({ stream, type }) => !isGone(stream) || type === '$streamDeleted');
    // A stream's last event always stays.
    this.all = this.all.filter(
      ({ stream, revision }) => revision >= Math.min(this.firstKept(stream), this.streams.get(stream)?.length - 1 || 0),
    );
    for (const stream of this.streams.keys()) if (isGone(stream)) this.streams.delete(stream);
  }

  replicate(leader: Store) {
    for (const record of leader.all.slice(leader.indexAt(this.end + 1n))) this.keep(record);
    this.emit('written');
  }

  /** The index in $all of the first event at or after a position. */
  indexAt(position) {
    return this.all.findLastIndex((event) => event.position < position) + 1;
  }

  /** Positions are byte offsets: rising, with gaps. */
  private record(stream, event) {
    const revision = this.streams.get(stream)?.length ?? 0;
    const position = this.end + BigInt(97 + event.data.length);
    return this.keep({ ...event, stream, revision, position, created: Date.now() });
  }

  private keep(record) {
    const { stream, type, position } = record;
    this.end = position;
    this.all.push(record);
    if (!this.streams.has(stream)) this.streams.set(stream, []);
    this.streams.get(stream).push(record);
    if (type === '$streamDeleted') this.tombstoned.set(stream, position);
    return record;
  }
}
