import { randomUUID } from 'node:crypto';
import type { RecordedEvent } from '../../domain/log/event-log';
import { announce, prepareAnnouncements, type Announcement } from '../announcements/announcements';
import { withoutErased } from '../erasures';
import { pause } from '../support/pause';
import { Generation } from './generation';
import { Lease, LeaseLost } from './lease';
import type { Projection } from './projection';
import { DROP_OLD_AFTER_MS, dropUnusedGenerations, Rebuild } from './rebuild';

const RETRY_AFTER_MS = 500;

/** A batch is sized to take this long, well within the lease. Traffic on many pages costs far more than on one. */
const TRANSACTION_MS = 500;
const GATHER_MS = 500;
const BATCH = { underLoad: 10, least: 200, first: 500, most: 5000 };

/** Keeps one read model up to date whenever this process holds its lease, until `stop` aborts. */
export async function runProjection(projection: Projection, stop: AbortSignal, onError: (error: unknown) => void) {
  let lastReported: string | undefined;
  while (!stop.aborted) {
    try {
      await runWhileLeased(projection, stop, onError);
      lastReported = undefined;
    } catch (error) {
      if (String(error) !== lastReported) onError(error);
      lastReported = String(error);
    }
    await pause(RETRY_AFTER_MS, stop);
  }
}

async function runWhileLeased(projection: Projection, stop: AbortSignal, onError: (error: unknown) => void) {
  const { db, projector } = projection;
  const lease = await Lease.acquire(db, projector.name);
  if (!lease) return;

  const signal = AbortSignal.any([stop, lease.signal]);
  let cleanUp: NodeJS.Timeout | undefined;
  try {
    await prepareAnnouncements(db);
    const generation = (await usableGeneration(projection, lease)) ?? (await rebuild(projection, lease, signal));
    cleanUp = setTimeout(() => void dropUnusedGenerations(projection).catch(onError), DROP_OLD_AFTER_MS);

    await follow(projection, generation, lease, signal);
  } catch (error) {
    if (signal.aborted || error instanceof LeaseLost) return;
    await lease.reportError(error instanceof Error ? error.message : String(error));
    throw error;
  } finally {
    clearTimeout(cleanUp);
    await lease.release();
  }
}

async function commit(
  { db, log, projector, onAnnouncement, rightOfWay }: Projection,
  generation: Generation,
  lease: Lease,
  events: RecordedEvent[],
) {
  const announcement: Announcement = { projector: projector.name, changes: [], id: randomUUID() };
  await lease.commit({ position: events.at(-1)?.position }, async (session) => {
    const kept = await withoutErased(db, events, session);
    announcement.changes =
      kept.length > 0
        ? await projector.project(kept, { generation, session, log, giveWay: rightOfWay?.forBatch() })
        : [];
    if (announcement.changes.length > 0 && !projector.isBusy) await announce(db, announcement, session);
  });
  if (announcement.changes.length === 0) return;
  onAnnouncement?.(announcement);
  if (projector.isBusy) await announce(db, announcement);
}

async function follow(projection: Projection, generation: Generation, lease: Lease, signal: AbortSignal) {
  const { log, projector, rightOfWay } = projection;
  let size = BATCH.first;
  for await (const events of log.follow(projector.category, {
    after: lease.checkpoint.position,
    signal,
    batchSize: BATCH.most,
  })) {
    const begun = performance.now();
    for (let from = 0; from < events.length && !signal.aborted;) {
      const [batch, start] = [events.slice(from, from + size), performance.now()];
      const work = () => commit(projection, generation, lease, batch);
      await (projector.isBusy && rightOfWay && batch[0] ? rightOfWay.duringBatch(batch[0].recordedAt, work) : work());
      from += batch.length;
      const fitting = Math.ceil((batch.length * TRANSACTION_MS) / (performance.now() - start));
      size = Math.max(BATCH.least, Math.min(fitting, 2 * size, BATCH.most));
    }
    const restMs = (projector.isBusy ? GATHER_MS : 0) - (performance.now() - begun);
    const isUnderLoad = events.length >= BATCH.underLoad && events.length < BATCH.most / 2;
    if (isUnderLoad && restMs > 0) await pause(restMs, signal);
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
  await next.catchUp({ signal });
  await next.serve(lease);
  return next.generation;
}
