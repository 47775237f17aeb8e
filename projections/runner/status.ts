import type { ProjectionStatus } from '@domain/api/health';
import type { Position } from '@domain/log/event-log';
import { checkpoints } from './checkpoint';
import type { Stores } from './projection';
import type { Projector } from './projector';

/** Longer than a takeover or a failover. */
const STALLED_AFTER_MS = 30_000;

/** A projector, or the reactors, which have no version. */
type Follower = Stores & { projector: Pick<Projector, 'name' | 'category'> & { version?: number } };

export async function projectionStatus(projection: Follower): Promise<ProjectionStatus> {
  const { name, version } = projection.projector;
  const checkpoint = await checkpoints(projection.db).findOne({ _id: name }, { readConcern: 'majority' });
  const waitingSince = await oldestWaiting(projection, checkpoint?.position ?? null);
  const lagMs = waitingSince ? Math.max(1, Date.now() - waitingSince.getTime()) : 0;
  const isBuilt = checkpoint?.projectorVersion === version;

  // With nothing left to do, an earlier failure no longer matters.
  if (checkpoint?.error && (waitingSince || !isBuilt))
    return { name, state: 'stopped', lagMs, error: checkpoint.error };
  const idleMs = Math.min(lagMs, Date.now() - (checkpoint?.advancedAt?.getTime() ?? 0));
  if (idleMs > STALLED_AFTER_MS) {
    const error = `Events are waiting, and none has been handled for ${Math.round(idleMs / 1000)} s`;
    return { name, state: 'stalled', lagMs, error };
  }
  return { name, state: isBuilt ? 'running' : checkpoint?.generation ? 'rebuilding' : 'building', lagMs };
}

async function oldestWaiting({ log, projector }: Follower, after: Position | null): Promise<Date | undefined> {
  const until = await log.head();
  if (until === null) return undefined;
  for await (const [event] of log.follow(projector.category, { after, until, batchSize: 1 })) return event?.recordedAt;
  return undefined;
}
