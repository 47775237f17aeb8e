import { pageIdOf } from '@domain/log/streams';
import type { Projector } from '../runner/projector';
import { groupBy } from '../support/group-by';
import { hitsAmong } from './classify/to-hit';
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
    const streams = [...groupBy(events, ({ stream }) => stream)];
    const byPage = new Map(streams.map(([stream, ofPage]) => [pageIdOf(stream), hitsAmong(ofPage)]));
    for (const [pageId, hits] of byPage) if (hits.length === 0) byPage.delete(pageId);
    await appendHits(byPage, target);
    return [...byPage.keys()].map((pageId) => ({ pageId, isPublic: false }));
  },

  async erase(pageId, generation) {
    await segmentsIn(generation).deleteMany({ pageId });
    await totalsIn(generation).deleteOne({ _id: pageId });
  },

  comparable: { segments: digestsIn },
};
