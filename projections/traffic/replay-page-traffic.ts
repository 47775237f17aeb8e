import { randomBytes } from 'node:crypto';
import type { Db } from 'mongodb';
import type { RecordedEvent } from '../../domain/log/event-log';
import { trafficStream } from '../../domain/log/streams';
import { switchPage } from '../maintenance/switch-page';
import { servingGeneration } from '../runner/checkpoint';
import { READ_MODEL_PREFIX } from '../runner/generation';
import type { Stores, Watch } from '../runner/projection';
import type { Target } from '../runner/projector';
import { BULK_SIZE, inBatches, readAhead } from '../support/batches';
import { countTraffic } from './count-traffic';
import { dropParts, partitionsIn, partsOf, under, type Partition } from './documents';
import { currentTimeZone, emptyPartition, trafficProjector } from './traffic-projector';

/** A replay that has shown no sign of life for this long has died. */
const STALE_AFTER_MS = 10_000;
/** The last stretch is counted with the projector paused, so it must be this short. */
const NEARLY_THERE = 1000;

/** Which replay of a page may finish. A later one takes the place of an earlier. */
const claims = (db: Db) => db.collection<{ _id: string; part: string; at: Date }>(`${READ_MODEL_PREFIX}pageReplays`);

export async function isBeingReplayed(db: Db, pageId: string): Promise<boolean> {
  return (await claims(db).findOne({ _id: pageId, at: { $gt: new Date(Date.now() - STALE_AFTER_MS) } })) !== null;
}

export class ReplaySuperseded extends Error {
  constructor() {
    super('A later replay of this page took over from this one');
  }
}

/** Counts one page's stream again, in its current time zone, beside the figures that go on serving. */
export async function replayPageTraffic(stores: Stores, pageId: string, watch: Watch = {}): Promise<void> {
  const { db, log } = stores;
  const generation = await servingGeneration(db, trafficProjector);
  const next = emptyPartition(
    pageId,
    await currentTimeZone(log, pageId),
    `${pageId}.${randomBytes(4).toString('hex')}`,
  );
  const claim = { _id: pageId, part: next.part };
  await claims(db).replaceOne({ _id: pageId }, { part: next.part, at: new Date() }, { upsert: true });

  const serving = (session?: Target['session']) => partitionsIn(generation).findOne({ _id: pageId }, { session });
  let live = await serving();
  const renewClaim = async (events: RecordedEvent[]) => {
    if ((await claims(db).updateOne(claim, { $set: { at: new Date() } })).matchedCount === 0)
      throw new ReplaySuperseded();
    watch.signal?.throwIfAborted();
    watch.onEvents?.(events.length);
  };

  try {
    if (!live) return;
    await dropParts(generation, partsOf(pageId), live.part);
    do {
      await countUpTo(live.version, next, { generation, log }, renewClaim);
      live = (await serving()) ?? live;
    } while (live.version - next.version > NEARLY_THERE);

    await switchPage({ ...stores, projector: trafficProjector }, generation, pageId, async (target) => {
      const { session } = target;
      if ((await claims(db).deleteOne(claim, { session })).deletedCount === 0) throw new ReplaySuperseded();
      // A copy, as the transaction may run again.
      const final = { ...next };
      await countUpTo((await serving(session))?.version ?? 0, final, target);
      await partitionsIn(generation).replaceOne({ _id: pageId }, final, { session });
    });
    // Reports read from a snapshot, so those under way still see it.
    await dropParts(generation, under(live.part));
  } finally {
    await claims(db).deleteOne(claim);
    if ((await serving())?.part !== next.part) await dropParts(generation, under(next.part));
  }
}

async function countUpTo(
  version: number,
  partition: Partition,
  target: Target,
  afterBatch?: (events: RecordedEvent[]) => Promise<void>,
) {
  if (partition.version >= version) return;
  const stream = target.log.read(trafficStream(partition._id), { from: partition.version + 1 });
  for await (const batch of readAhead(inBatches(stream, BULK_SIZE))) {
    const events = batch.filter((event) => event.version <= version);
    await countTraffic(events, new Map([[partition._id, partition]]), target);
    await afterBatch?.(events);
    if (partition.version >= version) return;
  }
}
