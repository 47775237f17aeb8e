import type { RecordedEvent } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { withoutErased } from '../erasures';
import { switchPage } from '../maintenance/switch-page';
import { checkpoints, servingGeneration } from '../runner/checkpoint';
import type { Stores, Watch } from '../runner/projection';
import type { Target } from '../runner/projector';
import { inBatches, readAhead } from '../support/batches';
import { hitsAmong } from './classify/to-hit';
import { MAX_HITS } from './segments/segment';
import { appendHits, dropHits } from './segments/write-segments';
import { trafficProjector } from './traffic-projector';

/** Classifies one page's stream again, a stretch at a time. Each is swapped in whole, so it may stop at any point. */
export async function replayPageTraffic(stores: Stores, pageId: string, watch: Watch = {}): Promise<void> {
  const { db, log } = stores;
  const generation = await servingGeneration(db, trafficProjector);
  let first = 1;

  async function replace(events: RecordedEvent[], target: Target): Promise<void> {
    const { session } = target;
    const position = (await checkpoints(db).findOne({ _id: trafficProjector.name }, { session }))?.position;
    // Later ones are the projector's to add.
    const projected = events.filter((event) => position && log.compare(event.position, position) <= 0);
    await dropHits(pageId, first, events.at(-1)?.version ?? 0, target);
    await appendHits(new Map([[pageId, hitsAmong(await withoutErased(db, projected, session))]]), target);
  }

  for await (const events of readAhead(inBatches(log.read(trafficStream(pageId)), MAX_HITS))) {
    watch.signal?.throwIfAborted();
    await switchPage({ ...stores, projector: trafficProjector }, generation, pageId, (target) =>
      replace(events, target),
    );
    first = (events.at(-1)?.version ?? 0) + 1;
    watch.onEvents?.(events.length);
  }
}
