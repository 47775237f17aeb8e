import { announce } from '../announcements/announcements';
import { checkpoints } from '../runner/checkpoint';
import type { Generation } from '../runner/generation';
import type { Projection } from '../runner/projection';
import type { Target } from '../runner/projector';

/** Replaces one page's documents in a transaction. It writes the checkpoint first, which holds the projector still. */
export function switchPage<Result>(
  { db, log, projector }: Projection,
  generation: Generation,
  pageId: string,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  return db.client.withSession((session) =>
    session.withTransaction(async () => {
      const serving = { _id: projector.name, generation: generation.id, projectorVersion: projector.version };
      const { matchedCount } = await checkpoints(db).updateOne(serving, { $inc: { pageSwitches: 1 } }, { session });
      if (matchedCount === 0) throw new Error(`The ${projector.name} read model is being rebuilt as a whole`);
      const result = await work({ generation, log, session });
      const changes = [{ pageId, isPublic: projector.category === 'page' }];
      await announce(db, { projector: projector.name, changes }, session);
      return result;
    }),
  );
}
