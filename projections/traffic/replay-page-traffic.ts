import type { Lane, RecordedEvent } from '@domain/log/event-log';
import { trafficStream } from '@domain/log/streams';
import { withoutErased } from '../erasures';
import { switchPage } from '../maintenance/switch-page';
import { servingGeneration } from '../runner/checkpoint';
import { isAtOrBefore, positionsOf } from '../runner/lanes';
import type { Stores, Watch } from '../runner/projection';
import type { Target } from '../runner/projector';
import { inBatches, readAhead } from '../support/batches';
import { hitsAmong } from './classify/to-hit';
import { settlingNotesIn } from './segments/collections';
import { MAX_HITS } from './segments/segment';
import { appendHits, dropHits } from './segments/write-segments';
import { noteStale, sweepParts, unsettle } from './settled/settled';
import { trafficProjector } from './traffic-projector';
import { trafficSource } from './traffic-source';

/** Classifies one page's stream again, a stretch at a time. Each is swapped in whole, so a stop loses nothing, and a rerun finishes it. */
export async function replayPageTraffic(stores: Stores, pageId: string, watch: Watch = {}): Promise<void> {
  const projection = { ...stores, projector: trafficProjector };
  const generation = await servingGeneration(stores.db, trafficProjector);
  try {
    for (const lane of await stores.log.lanes()) {
      let first = 1;
      for await (const events of readAhead(inBatches(lane.read(trafficStream(pageId)), MAX_HITS))) {
        watch.signal?.throwIfAborted();
        await switchPage(
          projection,
          generation,
          pageId,
          (target) => replace(pageId, lane, first, events, target),
          lane,
        );
        first = (events.at(-1)?.version ?? 0) + 1;
        watch.onEvents?.(events.length);
      }
    }
  } finally {
    // Only now, so that reports have the settled figures meanwhile.
    await switchPage(projection, generation, pageId, async ({ session }) => {
      await unsettle(generation, pageId, session);
      await settlingNotesIn(generation).deleteMany({ pageId, isStale: true }, { session });
    });
    await sweepParts(generation, pageId);
  }
}

async function replace(pageId: string, lane: Lane, first: number, events: RecordedEvent[], target: Target) {
  const { generation, session } = target;
  const { db } = generation;
  const positions = await positionsOf(await trafficSource(db, session), generation, session);
  // Later ones are the projector's to add.
  const projected = events.filter(({ position }) => isAtOrBefore(lane, position, positions));
  await dropHits(pageId, lane.number, first, events.at(-1)?.version ?? 0, target);
  await appendHits(new Map([[pageId, hitsAmong(await withoutErased(db, projected, session))]]), lane.number, target);
  await noteStale(generation, pageId, session);
}
