import { pageIdOf } from '../../domain/log/streams';
import type { Projector } from '../runner/projector';
import type { Hit } from './classify/hit';
import { toHit } from './classify/to-hit';
import { segmentsIn, totalsIn } from './segments/collections';
import { digestsIn } from './segments/digests';
import { appendHits } from './segments/write-segments';
import { TRAFFIC_LAYOUT } from './traffic-source';

/** Only classifies and appends. Resends, visits, time zones and filters are worked out when a question is asked. */
export const trafficProjector: Projector = {
  ...TRAFFIC_LAYOUT,
  category: 'traffic',
  isBusy: true,

  async project(events, target) {
    const byPage = new Map<string, Hit[]>();
    for (const event of events) {
      const [pageId, hit] = [pageIdOf(event.stream), toHit(event)];
      if (hit && !byPage.get(pageId)?.push(hit)) byPage.set(pageId, [hit]);
    }
    await appendHits(byPage, target);
    return [...byPage.keys()].map((pageId) => ({ pageId, isPublic: false }));
  },

  async erase(pageId, generation) {
    await segmentsIn(generation).deleteMany({ pageId });
    await totalsIn(generation).deleteOne({ _id: pageId });
  },

  comparable: { segments: digestsIn },
};
