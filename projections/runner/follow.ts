import { randomUUID } from 'node:crypto';
import type { Lane, Position, RecordedEvent } from '@domain/log/event-log';
import { announce, type Announcement } from '../announcements/announcements';
import { withoutErased } from '../erasures';
import { pause } from '../support/pause';
import type { Generation } from './generation';
import type { Lease } from './lease';
import type { Projection } from './projection';

/** Small enough to commit well within the lease, even if each event is for another page. */
const BATCH_SIZE = 2000;
/** Each of a batch's round trips waits behind the requests that have come meanwhile, so small ones would fall behind. */
const BUSY_BATCH_SIZE = 8000;
const UNDER_LOAD_FROM = 10;
/** From the start of one batch under load to the next. */
const gatherMsAfter = (events: number) => Math.min(500 + events, 750);

interface Following {
  lane: Lane;
  generation: Generation;
  lease: Lease;
  signal: AbortSignal;
  until?: Position;
}

/** Projects one lane from its lease's checkpoint on. */
export async function follow(projection: Projection, following: Following): Promise<void> {
  const { projector } = projection;
  const { lane, lease, signal, until } = following;
  const batchSize = projector.isBusy ? BUSY_BATCH_SIZE : BATCH_SIZE;
  const options = { after: lease.checkpoint.position, until, signal, batchSize };
  for await (const events of lane.follow(projector.category, options)) {
    const begun = performance.now();
    await commit(projection, following, events);
    const isUnderLoad = projector.isBusy && events.length >= UNDER_LOAD_FROM && events.length < batchSize / 2;
    if (isUnderLoad && !until)
      await pause(Math.max(0, begun + gatherMsAfter(events.length) - performance.now()), signal);
  }
}

async function commit(
  { db, log, projector, onAnnouncement }: Projection,
  { generation, lease }: Following,
  events: RecordedEvent[],
) {
  const announcement: Announcement = { projector: projector.name, changes: [], id: randomUUID() };
  await lease.commit({ position: events.at(-1)?.position }, async (session) => {
    const kept = await withoutErased(db, events, session);
    announcement.changes = kept.length > 0 ? await projector.project(kept, { generation, session, log }) : [];
    if (announcement.changes.length > 0 && !projector.isBusy) await announce(db, announcement, session);
  });
  if (announcement.changes.length === 0) return;
  onAnnouncement?.(announcement);
  if (projector.isBusy) await announce(db, announcement);
}
