import { pageIdOf } from '@domain/log/streams';
import type { Projector } from '../runner/projector';
import { groupBy } from '../support/group-by';
import { hitsAmong } from './classify/to-hit';
import { segmentsIn, totalsIn, settlingNotesIn } from './segments/collections';
import { digestsIn } from './segments/digests';
import { appendHits } from './segments/write-segments';
import { SETTLE_AFTER_MS } from './settled/margins';
import { pagesToSettle, settle, takeNotes } from './settled/settle';
import { partsIn, settledIn } from './settled/settled';
import { TRAFFIC_LAYOUT } from './traffic-source';

/** Only classifies and appends. Resends and visits are worked out later, as they need hits in the order of time. */
export const trafficProjector: Projector = {
  ...TRAFFIC_LAYOUT,
  category: 'traffic',
  isBusy: true,

  async project(events, target) {
    const streams = [...groupBy(events, ({ stream }) => stream)];
    const byPage = new Map(streams.map(([stream, ofPage]) => [pageIdOf(stream), hitsAmong(ofPage)]));
    for (const [pageId, hits] of byPage) if (hits.length === 0) byPage.delete(pageId);
    await appendHits(byPage, events[0]?.lane ?? 0, target);
    return [...byPage].map(([pageId, { length }]) => ({ pageId, isPublic: false, hits: length }));
  },

  async warmUp(generation, filledUpTo, onStretch) {
    const before = filledUpTo - SETTLE_AFTER_MS;
    for (const pageId of await pagesToSettle(generation, before)) {
      if (await takeNotes(generation, pageId, before)) await settle(generation, pageId, { before, onStretch });
    }
  },

  async erase(pageId, generation) {
    await segmentsIn(generation).deleteMany({ pageId });
    await totalsIn(generation).deleteOne({ _id: pageId });
    await settledIn(generation).deleteOne({ _id: pageId });
    await partsIn(generation).deleteMany({ pageId });
    await settlingNotesIn(generation).deleteMany({ pageId });
  },

  comparable: { segments: digestsIn },
};
