import { pageStream } from '../../domain/log/streams';
import { withoutErased } from '../erasures';
import { switchPage } from '../maintenance/switch-page';
import { checkpoints, servingGeneration } from '../runner/checkpoint';
import type { Stores, Watch } from '../runner/projection';
import { inBatches } from '../support/batches';
import { pagesProjector } from './pages-projector';

/** A page's own history is short, so it is folded again inside the one transaction that replaces it. */
export async function replayPage(stores: Stores, pageId: string, { onEvents }: Watch = {}): Promise<void> {
  const { db, log } = stores;
  const generation = await servingGeneration(db, pagesProjector);
  let replayed = 0;

  await switchPage({ ...stores, projector: pagesProjector }, generation, pageId, async (target) => {
    const { session } = target;
    const position = (await checkpoints(db).findOne({ _id: pagesProjector.name }, { session }))?.position;
    await pagesProjector.erase(pageId, generation, session);
    replayed = 0;
    for await (const batch of inBatches(log.read(pageStream(pageId)))) {
      // Later ones are the projector's to add.
      const projected = batch.filter((event) => position && log.compare(event.position, position) <= 0);
      const events = await withoutErased(db, projected, session);
      if (events.length > 0) await pagesProjector.project(events, target);
      replayed += events.length;
    }
  });
  onEvents?.(replayed);
}
