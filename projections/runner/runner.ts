import { randomUUID } from 'node:crypto';
import type { RecordedEvent } from '@domain/log/event-log';
import { announce, type Announcement, prepareAnnouncements } from '../announcements/announcements';
import { withoutErased } from '../erasures';
import { pause } from '../support/pause';
import { checkpoints } from './checkpoint';
import { Generation } from './generation';
import { Lease } from './lease';
import type { Projection } from './projection';
import { dropUnusedGenerations, Rebuild } from './rebuild';
import { whileLeased } from './while-leased';

/** Lets queries that began on the old generation finish. */
const DROP_OLD_AFTER_MS = 2000;

/** Small enough to commit well within the lease, even if each event is for another page. */
const BATCH_SIZE = 2000;
const GATHER_MS = 500;
const UNDER_LOAD_FROM = 10;

/** Keeps one read model up to date whenever this process holds its lease, until `stop` aborts. */
export function runProjection(projection: Projection, stop: AbortSignal, onError: (error: unknown) => void) {
  const { db, projector } = projection;
  return whileLeased(db, projector.name, { stop, onError }, async (lease, signal) => {
    await prepareAnnouncements(db);
    const generation = (await usableGeneration(projection, lease)) ?? (await rebuild(projection, lease, signal));
    // Not a job: it has to end with the lease, and the next holder does the same if this one stops first.
    const cleanUp = setTimeout(() => void dropUnusedGenerations(projection).catch(onError), DROP_OLD_AFTER_MS);
    await follow(projection, generation, lease, signal).finally(() => clearTimeout(cleanUp));
  });
}

async function commit(
  { db, log, projector, onAnnouncement }: Projection,
  generation: Generation,
  lease: Lease,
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

async function follow(projection: Projection, generation: Generation, lease: Lease, signal: AbortSignal) {
  const { log, projector } = projection;
  const options = { after: lease.checkpoint.position, signal, batchSize: BATCH_SIZE };
  for await (const events of log.follow(projector.category, options)) {
    const begun = performance.now();
    await commit(projection, generation, lease, events);
    const isUnderLoad = projector.isBusy && events.length >= UNDER_LOAD_FROM && events.length < BATCH_SIZE / 2;
    if (isUnderLoad) await pause(Math.max(0, begun + GATHER_MS - performance.now()), signal);
  }
}

async function usableGeneration({ db, projector }: Projection, lease: Lease): Promise<Generation | undefined> {
  const { generation: id, projectorVersion = 0 } = lease.checkpoint;
  // Do not rebuild: during an upgrade, an old and a new process would keep undoing each other's work.
  if (projectorVersion > projector.version) {
    throw new Error(`The ${projector.name} read model was built by a newer version of Linkfold`);
  }
  if (!id || projectorVersion < projector.version) return undefined;
  const generation = new Generation(db, projector, id);
  return (await generation.isWhole()) ? generation : undefined;
}

async function rebuild(projection: Projection, lease: Lease, signal: AbortSignal): Promise<Generation> {
  const next = await Rebuild.begin(projection);
  await next.catchUp({ signal, onEvents: await progressReporter(projection) });
  await next.serve(lease);
  return next.generation;
}

/** Keeps how far a rebuild has come on the checkpoint, where every process can read it. */
async function progressReporter({ db, log, projector }: Projection): Promise<(count: number) => void> {
  const progress = { done: 0, total: await log.estimate(projector.category) };
  return (count) => {
    progress.done += count;
    const building = { _id: projector.name, building: { $exists: true } };
    // If the database is away, the rebuild itself finds out.
    checkpoints(db)
      .updateOne(building, { $set: { progress }, $currentDate: { advancedAt: true } })
      .catch(() => undefined);
  };
}
