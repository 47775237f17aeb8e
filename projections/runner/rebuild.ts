import type { Position } from '../../domain/log/event-log';
import { announce } from './announcements';
import { checkpoints } from './checkpoint';
import { Generation } from './generation';
import type { Lease } from './lease';
import type { Projection } from './projection';

/**
 * Fills a new generation from the start of the log, outside transactions: nothing reads it until
 * `serve` points at it, and an interrupted one is only dropped by the next rebuild.
 */
export class Rebuild {
  private position: Position | null = null;

  private constructor(
    private readonly projection: Projection,
    readonly generation: Generation,
  ) {}

  static async begin(projection: Projection): Promise<Rebuild> {
    const { db, projector } = projection;
    const generation = Generation.fresh(db, projector);
    await checkpoints(db).updateOne(
      { _id: projector.name },
      { $set: { building: generation.id }, $setOnInsert: { position: null } },
      { upsert: true },
    );
    await dropUnusedGenerations(projection);
    await generation.create();
    return new Rebuild(projection, generation);
  }

  async catchUp(signal?: AbortSignal): Promise<void> {
    const { log, projector } = this.projection;
    const until = await log.head();
    if (until === null) return;
    for await (const events of log.follow(projector.category, { after: this.position, until, signal })) {
      await projector.project(events, this.generation);
      this.position = events.at(-1)?.position ?? this.position;
    }
    signal?.throwIfAborted();
  }

  /** The lease holds the old generation still, so after one more catch-up the new one cannot be behind it. */
  async serve(lease: Lease): Promise<void> {
    const { db, log, projector } = this.projection;
    await this.catchUp(lease.signal);
    const pointer = { generation: this.generation.id, projectorVersion: projector.version, logId: await log.id() };
    await lease.commit({ ...pointer, position: this.position }, async (session) => {
      const { matchedCount } = await checkpoints(db).updateOne(
        { _id: projector.name, building: this.generation.id },
        { $unset: { building: true } },
        { session },
      );
      if (matchedCount === 0) throw new Error(`A later rebuild of ${projector.name} took over from this one`);
      await announce(db, { projector: projector.name, changes: 'everything' }, session);
    });
  }
}

export async function dropUnusedGenerations({ db, projector }: Projection): Promise<void> {
  // Listed first: a generation is named in the checkpoint before its collections exist.
  const generations = await Generation.all(db, projector);
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name });
  for (const generation of generations) {
    if (generation.id !== checkpoint?.generation && generation.id !== checkpoint?.building) await generation.drop();
  }
}
