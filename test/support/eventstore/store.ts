import { EventEmitter } from 'node:events';
import { randomUUID } from 'node:crypto';

/** EventStoreDB 24.10's rules for appends and deletions, in memory. */
export class Store extends EventEmitter {
  all = [];
  streams = new Map();
  tombstoned = new Set();
  private nextPosition = 100n;

  /** Gives the last event written or recognised, or why not. Revisions count from 0, and -1 is no stream. */
  append(stream, events, expected) {
    if (this.tombstoned.has(stream)) return 'deleted';
    const stored = this.streams.get(stream) ?? [];
    const start = expected === 'any' ? stored.findIndex(({ id }) => id === events[0].id) : expected + 1;
    const isAtEnd = expected === 'any' ? start < 0 : start === stored.length;
    // Only ids are compared, never payloads.
    if (!isAtEnd)
      return events.every(({ id }, n) => stored[start + n]?.id === id) ? stored[start + events.length - 1] : 'conflict';

    this.streams.set(stream, stored);
    for (const event of events) stored.push(this.record({ ...event, stream, revision: stored.length }));
    if (this.all.length % 5 === 0) this.recordSystemEvent('$stats-127.0.0.1:2113', '$statsCollected');
    this.emit('written');
    return stored.at(-1);
  }

  /** The stream's events stay in $all until a scavenge. */
  tombstone(stream) {
    if (this.tombstoned.has(stream)) return 'deleted';
    this.tombstoned.add(stream);
    this.recordSystemEvent(stream, '$streamDeleted');
    this.emit('written');
  }

  scavenge() {
    this.all = this.all.filter(({ stream, type }) => !this.tombstoned.has(stream) || type === '$streamDeleted');
    for (const stream of this.tombstoned) this.streams.delete(stream);
  }

  /** The index in $all of the first event at or after a position. */
  indexAt(position) {
    return this.all.findLastIndex((event) => event.position < position) + 1;
  }

  private recordSystemEvent(stream, type) {
    this.record({ id: randomUUID(), stream, type, revision: 0, data: Buffer.alloc(0), metadata: Buffer.alloc(0) });
  }

  /** Positions are byte offsets: rising, with gaps. */
  private record(event) {
    const record = { ...event, position: (this.nextPosition += BigInt(97 + event.data.length)), created: Date.now() };
    this.all.push(record);
    return record;
  }
}
