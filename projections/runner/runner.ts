import { prepareAnnouncements } from '../announcements/announcements';
import { pause } from '../support/pause';
import { checkpoints, oldestUsable } from './checkpoint';
import { follow } from './follow';
import { Generation } from './generation';
import { estimateFor, hasLanes } from './lanes';
import type { Lease } from './lease';
import type { Projection } from './projection';
import { dropUnusedGenerations, Rebuild } from './rebuild';
import { runLanes } from './run-lanes';
import { whileLeased } from './while-leased';

/** Lets queries that began on the old generation finish. */
const DROP_OLD_AFTER_MS = 2000;
const RETRY_AFTER_MS = 500;

/** Keeps one read model up to date, as far as this process holds its leases, until `stop` aborts. */
export async function runProjection(projection: Projection, stop: AbortSignal, onError: (error: unknown) => void) {
  const { db, log, projector } = projection;
  const main = whileLeased(db, projector.name, { stop, onError }, async (lease, signal) => {
    await prepareAnnouncements(db);
    const serving = await generationToFollow(projection, lease);
    const isCurrent = serving && lease.checkpoint.projectorVersion === projector.version;
    const generation = isCurrent ? serving : await rebuild(projection, serving, lease, signal);
    // Not a job: it has to end with the lease, and the next holder does the same if this one stops first.
    const cleanUp = setTimeout(() => void dropUnusedGenerations(projection).catch(onError), DROP_OLD_AFTER_MS);
    await follow(projection, { lane: log, generation, lease, signal }).finally(() => clearTimeout(cleanUp));
  });
  await Promise.all([main, hasLanes(projector) && runLanes(projection, stop, onError)]);
}

async function generationToFollow({ db, projector }: Projection, lease: Lease): Promise<Generation | undefined> {
  const { generation: id, projectorVersion = 0 } = lease.checkpoint;
  // Do not rebuild: during an upgrade, an old and a new process would keep undoing each other's work.
  if (projectorVersion > projector.version) {
    throw new Error(`The ${projector.name} read model was built by a newer version of Linkfold`);
  }
  if (!id || projectorVersion < oldestUsable(projector)) return undefined;
  const generation = new Generation(db, projector, id);
  if (projectorVersion < projector.version) await generation.create();
  else if (await generation.isWhole()) await generation.shard();
  else return undefined;
  return generation;
}

/** An earlier version's generation goes on serving and counting meanwhile. */
async function rebuild(projection: Projection, earlier: Generation | undefined, lease: Lease, signal: AbortSignal) {
  const next = await Rebuild.begin(projection);
  const onEvents = await progressReporter(projection);
  const built = new AbortController();
  const untilBuilt = AbortSignal.any([signal, built.signal]);
  async function keepCounting(generation: Generation): Promise<void> {
    // A batch that fails must not cost the rebuild. If an event is the cause, the rebuild meets it too.
    for (; !untilBuilt.aborted; await pause(RETRY_AFTER_MS, untilBuilt))
      await follow(projection, { lane: projection.log, generation, lease, signal: untilBuilt }).catch(() => undefined);
  }
  await Promise.all([
    earlier && keepCounting(earlier),
    next.catchUp({ signal, onEvents }).finally(() => built.abort()),
  ]);
  await next.serve(lease);
  return next.generation;
}

/** Keeps how far a rebuild has come on the checkpoint, where every process can read it. */
async function progressReporter({ db, log, projector }: Projection): Promise<(count: number) => void> {
  const progress = { done: 0, total: await estimateFor(log, projector) };
  return (count) => {
    progress.done += count;
    const building = { _id: projector.name, building: { $exists: true } };
    // If the database is away, the rebuild itself finds out.
    checkpoints(db)
      .updateOne(building, { $set: { progress }, $currentDate: { advancedAt: true } })
      .catch(() => undefined);
  };
}
