import type { Db } from 'mongodb';
import type { EventLog, RecordedEvent } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { withItems } from '@domain/page/content';
import { asDraft, evolveStored, noPage } from '@domain/page/page';
import { uploadsIn } from '@domain/page/page-uploads';
import { visibleContent } from '@domain/page/public-view';
import type { Page } from '@domain/page/state';
import { firstShownAt } from '@domain/page/switches';
import { storeIn } from './stores';

interface FormerReport {
  _id: string;
  pageId: string;
  version: number;
  reportedAt: Date;
  ofDraft: boolean;
}

/** In format 2 a report only named a version of its page, and was erased with it. Now it holds what was reported. */
export async function upgradeAbuseReports(db: Db, log: EventLog): Promise<void> {
  const reports = storeIn<FormerReport>(db, 'abuseReports');
  const fill = (report: FormerReport, page: Page) =>
    reports.updateOne({ _id: report._id }, { $set: evidenceOf(report, page) });

  for (const pageId of await reports.distinct('pageId', { view: null })) {
    const waiting = new Set(await reports.find({ pageId, view: null }).toArray());
    let page = noPage;
    for await (const event of log.read(pageStream(pageId))) {
      for (const report of waiting) {
        if (!cameAfter(event, report)) continue;
        await fill(report, page);
        waiting.delete(report);
      }
      if (waiting.size === 0) break;
      page = evolveStored(page, event);
    }
    // Without a history, its page was being erased.
    if (page.version === 0) await reports.deleteMany({ pageId, view: null });
    else for (const report of waiting) await fill(report, page);
  }
}

/** A switch that visitors had already got may have been recorded after the reported version, at its own time. */
const cameAfter = (event: RecordedEvent, { version, reportedAt, ofDraft }: FormerReport) =>
  event.version > version && (ofDraft || Date.parse(event.time) > reportedAt.getTime());

function evidenceOf({ reportedAt, ofDraft }: FormerReport, page: Page) {
  const moment = ofDraft && page.draft ? firstShownAt(page.draft, reportedAt.getTime()) : reportedAt.getTime();
  const view = visibleContent(withItems(ofDraft ? asDraft(page) : page), moment);
  return { view, uploadIds: [...uploadsIn(view)] };
}
