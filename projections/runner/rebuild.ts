import { announce } from '../announcements/announcements';
import { erasuresIn } from '../erasures';
import { replaceAll } from '../support/replace-all';
import { checkpoints } from './checkpoint';
import { Generation } from './generation';
import { headsOf, laneCheckpoints, lanesFor, type Positions } from './lanes';
import { Lease } from './lease';
import { fill, type Projection, type Watch } from './projection';

const CLOCKS_DIFFER_BY_MS = 60_000;
const SHORT_ROUND_MS = 500;

/**
 * Fills a new generation from the start of the log, outside transactions: nothing reads it until
 * `serve` points at it, and an interrupted one is only dropped by the next rebuild.
 */
export class Rebuild {
  private positions: Positions = new Map();
  private readonly begunAt = Date.now();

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

  async catchUp(watch: Watch = {}): Promise<void> {
    const start = Date.now();
    await this.fillToHeads(watch);
    await this.projection.projector.warmUp?.(this.generation, start, () => {
      watch.signal?.throwIfAborted();
      watch.onEvents?.(0);
    });
    await this.fillToHeads(watch);
  }

  /** Leases hold the old generation still, so after one more catch-up the new one cannot be behind it. */
  async serve(lease: Lease): Promise<void> {
    const { db, projector } = this.projection;
    const { generation: oldId } = lease.checkpoint;
    const among = oldId && laneCheckpoints(new Generation(db, projector, oldId));
    const ofLanes: Lease[] = [];
    try {
      if (among) for (const name of await among.distinct('_id')) ofLanes.push(await Lease.seize(db, name, among));
      await this.fillToHeads({ signal: lease.signal });
      await this.switchOver(lease);
    } finally {
      await Promise.all(ofLanes.map((each) => each.release()));
    }
  }

  private async fillToHeads(watch: Watch): Promise<void> {
    const { log, projector } = this.projection;
    const span = { after: this.positions, until: await headsOf(await lanesFor(log, projector)) };
    this.positions = await fill(this.projection, this.generation, span, watch);
  }

  private async switchOver(lease: Lease): Promise<void> {
    const { db, log, projector } = this.projection;
    const ofLanes = [...this.positions].filter(([lane]) => lane !== log.number);
    await replaceAll(
      laneCheckpoints(this.generation),
      ofLanes.map(([lane, position]) => ({ _id: String(lane), position })),
    );
    // A page that was erased meanwhile may have been in a batch under way.
    const recent = { at: { $gt: new Date(this.begunAt - CLOCKS_DIFFER_BY_MS) } };
    for (const pageId of await erasuresIn(db).distinct('_id', recent)) await projector.erase(pageId, this.generation);
    const pointer = { generation: this.generation.id, projectorVersion: projector.version, logId: await log.id() };
    await lease.commit({ ...pointer, position: this.positions.get(log.number) ?? null }, async (session) => {
      const { matchedCount } = await checkpoints(db).updateOne(
        { _id: projector.name, building: this.generation.id },
        { $unset: { building: true, progress: true } },
        { session },
      );
      if (matchedCount === 0) throw new Error(`A later rebuild of ${projector.name} took over from this one`);
      await announce(db, { projector: projector.name, changes: 'everything' }, session);
    });
  }
}

/** Rebuilds beside whichever process is projecting, which is held up only for the last few events. */
export async function replay(projection: Projection, watch: Watch): Promise<void> {
  const { db, projector } = projection;
  const rebuild = await Rebuild.begin(projection);
  let isLeftToProjector = false;
  try {
    for (let roundMs = Infinity; roundMs > SHORT_ROUND_MS;) {
      const start = performance.now();
      await rebuild.catchUp(watch);
      roundMs = performance.now() - start;
    }
    const { holder } = (await checkpoints(db).findOne({ _id: projector.name })) ?? {};
    const lease = await Lease.seize(db, projector.name);
    await rebuild.serve(lease).finally(() => lease.release());
    // It takes the lease back, and drops the old generation once the queries on it have ended.
    isLeftToProjector = holder !== undefined;
  } finally {
    await checkpoints(db).updateOne(
      { _id: projector.name, building: rebuild.generation.id },
      { $unset: { building: true } },
    );
    if (!isLeftToProjector) await dropUnusedGenerations(projection);
  }
}

export async function dropUnusedGenerations({ db, projector }: Projection): Promise<void> {
  // List before reading the checkpoint, so that a generation created in between is not dropped.
  const generations = await Generation.all(db, projector);
  const checkpoint = await checkpoints(db).findOne({ _id: projector.name });
  for (const generation of generations) {
    if (generation.id !== checkpoint?.generation && generation.id !== checkpoint?.building) await generation.drop();
  }
}
