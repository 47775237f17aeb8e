import type { Db } from 'mongodb';
import type { EventLog } from '@domain/log/event-log';
import type { Announcement } from '../announcements/announcements';
import { withoutErased } from '../erasures';
import { BULK_SIZE, readAhead } from '../support/batches';
import type { Generation } from './generation';
import { lanesFor, type Positions } from './lanes';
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
  /** The lane that this process writes traffic to. */
  ownLane?: () => number | undefined;
}

/** How a long job is followed and stopped. */
export interface Watch {
  signal?: AbortSignal;
  onEvents?: (count: number) => void;
}

/** Projects into a generation that nothing reads yet, so without transactions. Gives the last positions handled. */
export async function fill(
  { db, log, projector }: Projection,
  generation: Generation,
  span: { after: Positions; until: Positions },
  { signal, onEvents }: Watch,
): Promise<Positions> {
  const reached = new Map(span.after);
  const batchSize = projector.isBusy ? BULK_SIZE : SMALL_BATCH;
  for (const lane of await lanesFor(log, projector)) {
    const [after = null, until] = [span.after.get(lane.number), span.until.get(lane.number)];
    if (!until) continue;
    for await (const events of readAhead(lane.follow(projector.category, { after, until, signal, batchSize }))) {
      const kept = await withoutErased(db, events);
      if (kept.length > 0) await projector.project(kept, { generation, log });
      reached.set(lane.number, events.at(-1)?.position ?? null);
      onEvents?.(events.length);
    }
  }
  signal?.throwIfAborted();
  return reached;
}
