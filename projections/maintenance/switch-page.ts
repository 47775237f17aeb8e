import type { Lane } from '@domain/log/event-log';
import { announce } from '../announcements/announcements';
import { checkpoints, oldestUsable } from '../runner/checkpoint';
import type { Generation } from '../runner/generation';
import { laneCheckpoints } from '../runner/lanes';
import type { Projection } from '../runner/projection';
import type { Target } from '../runner/projector';

/** Replaces one page's documents in a transaction. It first writes a lane's checkpoint, which holds that lane's projector still. */
export function switchPage<Result>(
  { db, log, projector }: Projection,
  generation: Generation,
  pageId: string,
  work: (target: Target) => Promise<Result>,
  lane: Lane = log,
): Promise<Result> {
  return db.client.withSession((session) =>
    session.withTransaction(async () => {
      const projectorVersion = { $gte: oldestUsable(projector), $lte: projector.version };
      const serving = { _id: projector.name, generation: generation.id, projectorVersion };
      const counted = { $inc: { pageSwitches: 1 } };
      const { matchedCount } = await checkpoints(db).updateOne(serving, counted, { session });
      if (matchedCount === 0) throw new Error(`The ${projector.name} read model is being rebuilt as a whole`);
      if (lane !== log) await laneCheckpoints(generation).updateOne({ _id: String(lane.number) }, counted, { session });
      const result = await work({ generation, log, session });
      const changes = [{ pageId, isPublic: projector.category === 'page' }];
      await announce(db, { projector: projector.name, changes }, session);
      return result;
    }),
  );
}
