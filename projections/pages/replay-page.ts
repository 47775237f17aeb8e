import type { RecordedEvent } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { erasuresIn } from '../erasures';
import { switchPage } from '../maintenance/switch-page';
import { checkpoints, servingGeneration } from '../runner/checkpoint';
import type { Stores, Watch } from '../runner/projection';
import type { Target } from '../runner/projector';
import { changesIn, snapshotsIn } from './history';
import { labelsIn } from './link-labels';
import { blankDocument, type PageDocument } from './page-document';
import { pagesIn, pagesProjector, recordHistory } from './pages-projector';

/** Few enough that each transaction holds the projector up for only a moment. */
const EVENTS_AT_ONCE = 500;

/** Folds one page again, a stretch at a time. Each is swapped in whole, so it may stop at any point. */
export async function replayPage(stores: Stores, pageId: string, { signal, onEvents }: Watch = {}): Promise<void> {
  const { db, log } = stores;
  const generation = await servingGeneration(db, pagesProjector);

  /** Later events are the projector's to add. */
  async function projectedAfter(version: number, { session }: Target): Promise<RecordedEvent[]> {
    const position = (await checkpoints(db).findOne({ _id: pagesProjector.name }, { session }))?.position;
    const events: RecordedEvent[] = [];
    for await (const event of log.read(pageStream(pageId), { from: version + 1 })) {
      if (!position || log.compare(event.position, position) > 0 || events.push(event) === EVENTS_AT_ONCE) break;
    }
    return events;
  }

  async function replaceStretch(before: PageDocument, target: Target) {
    const { session } = target;
    if (await erasuresIn(db).findOne({ _id: pageId }, { session })) return { after: before, isLast: true };
    const events = await projectedAfter(before.page.version, target);
    const isLast = events.length < EVENTS_AT_ONCE;
    const version = { $gt: before.page.version, $lte: isLast ? Infinity : before.page.version + events.length };
    await changesIn(generation).deleteMany({ pageId, version }, { session });
    await labelsIn(generation).deleteMany({ pageId, version }, { session });
    await snapshotsIn(generation).deleteMany({ pageId, 'page.version': version }, { session });

    const after = (await recordHistory(new Map([[pageId, before]]), events, target)).get(pageId) ?? before;
    if (isLast && after.page.version > 0)
      await pagesIn(generation).replaceOne({ _id: pageId }, after, { session, upsert: true });
    return { after, isLast };
  }

  const projection = { ...stores, projector: pagesProjector };
  let stretch = { after: blankDocument(pageId), isLast: false };
  while (!stretch.isLast) {
    signal?.throwIfAborted();
    const before = stretch.after;
    stretch = await switchPage(projection, generation, pageId, (target) => replaceStretch(before, target));
    onEvents?.(stretch.after.page.version - before.page.version);
  }
}
