import { goneFrom, type TrafficCutoff } from '../erasures';
import { switchPage } from '../maintenance/switch-page';
import { checkpoints } from '../runner/checkpoint';
import type { Stores } from '../runner/projection';
import type { Target } from '../runner/projector';
import { segmentsIn } from './segments/collections';
import { dropHits, inLane } from './segments/write-segments';
import { sweepParts, unsettle } from './settled/settled';
import { trafficProjector } from './traffic-projector';
import { trafficSource } from './traffic-source';

/** Drops the hits before a stored cut-off. Says whether they are gone for good: a rebuild may already have read them. */
export async function dropTraffic(stores: Stores, cutoff: TrafficCutoff): Promise<boolean> {
  const pageId = cutoff._id;
  const { generation } = await trafficSource(stores.db);
  for (const lane of await stores.log.lanes()) {
    const upTo = goneFrom(lane.number, cutoff);
    if (upTo === 0) continue;
    const inFull = { pageId, ...inLane(lane.number), last: { $lte: upTo } };
    // Only if there is something to drop, as this is repeated for as long as a rebuild lasts.
    const hasAny = (await segmentsIn(generation).findOne(inFull, { projection: { _id: 1 } })) !== null;
    if (hasAny) await unsettle(generation, pageId);
    // Most go outside the transaction, which could not take millions.
    await segmentsIn(generation).deleteMany(inFull);
    const dropRest = async (target: Target) => {
      if ((await dropHits(pageId, lane.number, 1, upTo, target)) || hasAny)
        await unsettle(generation, pageId, target.session);
    };
    await switchPage({ ...stores, projector: trafficProjector }, generation, pageId, dropRest, lane);
  }
  await sweepParts(generation, pageId);
  const serving = { _id: trafficProjector.name, generation: generation.id, building: { $exists: false } };
  return (await checkpoints(stores.db).findOne(serving)) !== null;
}
