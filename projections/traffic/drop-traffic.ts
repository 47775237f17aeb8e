import { switchPage } from '../maintenance/switch-page';
import { checkpoints } from '../runner/checkpoint';
import type { Stores } from '../runner/projection';
import { segmentsIn } from './segments/collections';
import { dropHits } from './segments/write-segments';
import { trafficProjector } from './traffic-projector';
import { trafficSource } from './traffic-source';

/** Drops the hits before a stored cut-off. Says whether they are gone for good: a rebuild may already have read them. */
export async function dropTraffic(stores: Stores, pageId: string, upToVersion: number): Promise<boolean> {
  const { generation } = await trafficSource(stores.db);
  // Most go outside the transaction, which could not take millions.
  await segmentsIn(generation).deleteMany({ pageId, last: { $lte: upToVersion } });
  await switchPage({ ...stores, projector: trafficProjector }, generation, pageId, (target) =>
    dropHits(pageId, 1, upToVersion, target),
  );
  const settled = { _id: trafficProjector.name, generation: generation.id, building: { $exists: false } };
  return (await checkpoints(stores.db).findOne(settled)) !== null;
}
