import type { ReportQuery, TrafficReport } from '../../domain/api/analytics';
import type { RecordedEvent } from '../../domain/log/event-log';
import { pageStream, trafficStream } from '../../domain/log/streams';
import { withScratchGeneration } from '../maintenance/scratch';
import { pagesIn, pagesProjector } from '../pages/pages-projector';
import type { Stores, Watch } from '../runner/projection';
import { BULK_SIZE, inBatches, readAhead } from '../support/batches';
import { partitionsIn } from './documents';
import { emptyPartition, trafficProjector } from './traffic-projector';
import { trafficReport } from './traffic-report';

/** The report as it would have read at `moment`, by today's rules. The serving read models are not touched. */
export function reportAsOf(
  { db, log }: Stores,
  pageId: string,
  query: ReportQuery,
  moment: Date,
  watch: Watch,
): Promise<TrafficReport> {
  const hadHappened = ({ time }: RecordedEvent) => new Date(time) <= moment;

  return withScratchGeneration(db, pagesProjector, async (pages) => {
    for await (const batch of inBatches(log.read(pageStream(pageId)))) {
      // Imported traffic may be older than the page, which then counts as just created.
      const firstLater = batch.findIndex((event) => event.version > 1 && !hadHappened(event));
      const events = firstLater < 0 ? batch : batch.slice(0, firstLater);
      if (events.length > 0) await pagesProjector.project(events, { generation: pages, log });
      if (firstLater >= 0) break;
    }
    const timeZone = (await pagesIn(pages).findOne())?.page.timeZone ?? 'UTC';

    return withScratchGeneration(db, trafficProjector, async (traffic) => {
      await partitionsIn(traffic).insertOne(emptyPartition(pageId, timeZone));
      // To the end, as an import appends old events late.
      for await (const batch of readAhead(inBatches(log.read(trafficStream(pageId)), BULK_SIZE))) {
        const events = batch.filter(hadHappened);
        if (events.length > 0) await trafficProjector.project(events, { generation: traffic, log });
        watch.signal?.throwIfAborted();
        watch.onEvents?.(batch.length);
      }
      return trafficReport({ pages, traffic }, pageId, query, moment.getTime());
    });
  });
}
