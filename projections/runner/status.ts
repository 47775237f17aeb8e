import type { ProjectionStatus } from '@domain/api/health';
import type { Lane, Position } from '@domain/log/event-log';
import { checkpoints } from './checkpoint';
import { Generation } from './generation';
import { laneCheckpoints, lanesFor } from './lanes';
import type { Stores } from './projection';
import type { Projector } from './projector';

/** Longer than a takeover or a failover. */
const STALLED_AFTER_MS = 30_000;

/** A projector, or the reactors, which have no version. */
type Follower = Stores & { projector: Pick<Projector, 'name' | 'category'> & { version?: number } };

/** That of the lane which is worst off. */
export async function projectionStatus(follower: Follower): Promise<ProjectionStatus> {
  const { db, log, projector } = follower;
  const { name, version } = projector;
  const main = await checkpoints(db).findOne({ _id: name }, { readConcern: 'majority' });
  const isBuilt = main?.projectorVersion === version;
  const lanes = await lanesFor(log, projector);
  const generation =
    lanes.length > 1 && main?.generation && new Generation(db, { name, collections: {} }, main.generation);
  const others = generation ? await laneCheckpoints(generation).find({}, { readConcern: 'majority' }).toArray() : [];
  const backlogs = await Promise.all(
    lanes.map(async (lane) => {
      const checkpoint = lane === log ? main : others.find(({ _id }) => _id === String(lane.number));
      const lagMs = await lagOf(lane, projector.category, checkpoint?.position ?? null);
      // A rebuild works on every lane, and notes its progress on the main checkpoint.
      const advancedAt = Math.max(
        Number(checkpoint?.advancedAt ?? 0),
        Number((main?.building && main.advancedAt) ?? 0),
      );
      // With nothing left to do, an earlier failure no longer matters.
      const error = lagMs > 0 || !isBuilt ? checkpoint?.error : undefined;
      return { lagMs, error, idleMs: Math.min(lagMs, Date.now() - advancedAt) };
    }),
  );

  const lagMs = Math.max(...backlogs.map((each) => each.lagMs));
  const error = backlogs.find((each) => each.error)?.error;
  if (error) return { name, state: 'stopped', lagMs, error };
  const idleMs = Math.max(...backlogs.map((each) => each.idleMs));
  if (idleMs > STALLED_AFTER_MS) {
    const error = `Events are waiting, and none has been handled for ${Math.round(idleMs / 1000)} s`;
    return { name, state: 'stalled', lagMs, error };
  }
  return { name, state: isBuilt ? 'running' : main?.generation ? 'rebuilding' : 'building', lagMs };
}

/** The age of the oldest event that is waiting. */
async function lagOf(lane: Lane, category: string, after: Position | null): Promise<number> {
  const until = await lane.head();
  if (until === null || until === after) return 0;
  for await (const [event] of lane.follow(category, { after, until, batchSize: 1 }))
    return Math.max(1, Date.now() - Number(event?.recordedAt));
  return 0;
}
