import type { Db } from 'mongodb';
import type { EventLog, Position } from '@domain/log/event-log';
import type { Announcement } from '../announcements/announcements';
import { withoutErased } from '../erasures';
import { BULK_SIZE, readAhead } from '../support/batches';
import type { Generation } from './generation';
import type { Projector } from './projector';

/** Decoding a batch holds the thread, and only a busy projector gains from a large one. */
const SMALL_BATCH = 250;

export interface Stores {
  log: EventLog;
  db: Db;
}

/** A projector, with the log that it reads and the database that it writes. */
export interface Projection extends Stores {
  projector: Projector;
  /** Hears of each batch at once, ahead of the change stream. */
  onAnnouncement?: (announcement: Announcement) => void;
}

/** How a long job is followed and stopped. */
export interface Watch {
  signal?: AbortSignal;
  onEvents?: (count: number) => void;
}

/** Projects into a generation that nothing reads yet, so without transactions. Gives the last position handled. */
export async function fill(
  { db, log, projector }: Projection,
  generation: Generation,
  { after, until }: { after: Position | null; until: Position | null },
  { signal, onEvents }: Watch,
): Promise<Position | null> {
  if (until === null) return after;
  let position = after;
  const batchSize = projector.isBusy ? BULK_SIZE : SMALL_BATCH;
  for await (const events of readAhead(log.follow(projector.category, { after, until, signal, batchSize }))) {
    const kept = await withoutErased(db, events);
    if (kept.length > 0) await projector.project(kept, { generation, log });
    position = events.at(-1)?.position ?? position;
    onEvents?.(events.length);
  }
  signal?.throwIfAborted();
  return position;
}
