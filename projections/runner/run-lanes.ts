import type { Lane } from '@domain/log/event-log';
import { pause } from '../support/pause';
import { type Checkpoint, usableGeneration } from './checkpoint';
import { follow } from './follow';
import type { Generation } from './generation';
import { laneCheckpoints } from './lanes';
import type { Projection } from './projection';
import { oncePerError, workIfLeased } from './while-leased';

const LOOK_EVERY_MS = 250;
/** While a process follows its own lane, only an abandoned one can be waiting. */
const LOOK_FOR_OTHERS_MS = 1000;
/** A lease that was renewed this lately is not worth asking for. */
const ALIVE_MS = 2000;

/**
 * Keeps the traffic lanes projected, each under a lease of its own. A process follows the lane that it writes to.
 * It takes any other that has events waiting and no live holder, for as long as it needs to catch up.
 */
export async function runLanes(projection: Projection, stop: AbortSignal, onError: (error: unknown) => void) {
  const { db, log, projector } = projection;
  const report = oncePerError(onError);
  const running = new Map<Lane, Promise<unknown>>();
  let task = { name: '', ended: new AbortController() };
  let lookedAt = 0;

  async function startWhatIsDue(): Promise<void> {
    const followsOwnLane = [...running.keys()].some(({ number }) => number === projection.ownLane?.());
    if (followsOwnLane && performance.now() - lookedAt < LOOK_FOR_OTHERS_MS) return;
    lookedAt = performance.now();
    const [generation, ownLane] = [await usableGeneration(db, projector), projection.ownLane?.()];
    const name = `${generation?.id} ${ownLane}`;
    if (name !== task.name) {
      task.ended.abort();
      task = { name, ended: new AbortController() };
    }
    const idle = (await log.lanes()).slice(1).filter((lane) => !running.has(lane));
    if (!generation || idle.length === 0) return;
    const checkpoints = await laneCheckpoints(generation).find().toArray();
    for (const lane of idle) {
      const isOwn = lane.number === ownLane;
      const checkpoint = checkpoints.find(({ _id }) => _id === String(lane.number));
      if (!isOwn && !(await isAbandoned(lane, checkpoint))) continue;
      const work = projectLane(projection, generation, lane, { isOwn, stop: task.ended.signal });
      running.set(
        lane,
        work.catch(report).finally(() => running.delete(lane)),
      );
    }
  }

  for (; !stop.aborted; await pause(LOOK_EVERY_MS, stop)) await startWhatIsDue().catch(report);
  task.ended.abort();
  await Promise.all(running.values());
}

async function isAbandoned(lane: Lane, checkpoint?: Checkpoint): Promise<boolean> {
  if (checkpoint?.holder && Date.now() - Number(checkpoint.renewedAt) < ALIVE_MS) return false;
  return (await lane.head()) !== (checkpoint?.position ?? null);
}

async function projectLane(
  projection: Projection,
  generation: Generation,
  lane: Lane,
  { isOwn, stop }: { isOwn: boolean; stop: AbortSignal },
): Promise<void> {
  // Writing to it would bring a lost collection back, empty, and hide the loss from the rebuild that is due.
  if (!(await generation.isWhole())) return;
  const leased = { name: String(lane.number), among: laneCheckpoints(generation), stop };
  await workIfLeased(projection.db, leased, async (lease, signal) => {
    const until = isOwn ? undefined : await lane.head();
    if (until === null) return;
    await follow(projection, { lane, generation, lease, signal, until });
    // What was erased lies between the last event and the head.
    if (until && !signal.aborted && lease.checkpoint.position !== until)
      await lease.commit({ position: until }, () => Promise.resolve());
  });
}
