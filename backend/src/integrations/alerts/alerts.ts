import { Injectable } from '@nestjs/common';
import { type ClientSession, type Collection, Db } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import { alertStatesIn } from '@backend/analytics/alert-states';
import { WebhookTriggers } from '@backend/audience/webhook-triggers';
import { PageReader } from '@backend/pages/page-reader';
import { identityIn } from '@backend/platform/data-format';
import { inTransaction } from '@backend/platform/database';
import { storeIn } from '@backend/platform/stores';
import { TrafficScans } from '@backend/platform/traffic/traffic-scans';
import { type Alert, alertsFor, DAYS_WATCHED } from '@domain/alerts/rules';
import { alertWords } from '@domain/alerts/words';
import { type AlertSettings, DEFAULT_ALERTS } from '@domain/api/alerts';
import { ifGiven } from '@domain/changes';
import { EventLog } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/explain.generated';
import { isPublic } from '@domain/page/public-view';
import type { Page } from '@domain/page/state';
import { DAY_MS } from '@domain/traffic/period';
import { localTime, startOfDay } from '@projections/traffic/calendar';

/** Tells a page's owners and webhooks of a surge, a silence or a threshold. */
@Injectable()
export class Alerts {
  private readonly chosen: Collection<AlertSettings & { _id: string }>;

  constructor(
    private readonly db: Db,
    private readonly log: EventLog,
    private readonly reader: PageReader,
    private readonly scans: TrafficScans,
    private readonly owners: OwnerMail,
    private readonly webhooks: WebhookTriggers,
  ) {
    this.chosen = storeIn(db, 'alertSettings');
  }

  async settingsOf(pageId: string): Promise<AlertSettings> {
    const { surge, silence, threshold } = (await this.chosen.findOne({ _id: pageId })) ?? DEFAULT_ALERTS;
    return { surge, silence, threshold };
  }

  async set(pageId: string, settings: AlertSettings): Promise<void> {
    await this.chosen.replaceOne({ _id: pageId }, settings, { upsert: true });
  }

  async look(pageId: string, watchedSince: number): Promise<void> {
    const states = alertStatesIn(this.db);
    const [found, site] = await Promise.all([this.reader.find(pageId), identityIn(this.db).findOne()]);
    const page = found?.page;
    if (!page || page.isSample || site?.restoring) return this.lookAgainAt(pageId, undefined);
    if (!isPublic(page) || !page.analyticsEnabled) {
      // It may come back to no visits, and then nothing else would prompt a look.
      const mayReturn = Date.now() - Date.parse(page.updatedAt) < DAYS_WATCHED * DAY_MS;
      return this.lookAgainAt(pageId, mayReturn ? new Date(Date.now() + DAY_MS / 4) : undefined);
    }

    const now = Date.now();
    const { day } = localTime(now, page.timeZone);
    const [traffic, settings] = await Promise.all([this.scans.of(pageId), this.settingsOf(pageId)]);
    const pulseOf = (days: number) =>
      traffic.ask({ kind: 'pulse', now, startOfDay: startOfDay(day, page.timeZone), days });
    const recent = await pulseOf(DAYS_WATCHED + 1);
    // A silence is judged by the days before it. Busy pages are spared reading that far back.
    const pulse = now - recent.lastVisitAt < DAY_MS ? recent : await pulseOf(2 * DAYS_WATCHED + 1);
    const onlineSince = await this.lastSwitchedOn(pageId, pulse.lastVisitAt);

    await inTransaction(this.db, async (session) => {
      const { episodes: told = {}, importedAt } = (await states.findOne({ _id: pageId }, { session })) ?? {};
      const { alerts, episodes, lookAgainAt } = alertsFor({
        ...{ pulse, settings, now, day, episodes: told },
        watchedSince: Math.max(watchedSince, onlineSince),
        backfilledAt: Math.max(Number(importedAt ?? 0), Number(site?.restoredAt ?? 0)),
      });
      const state = { episodes, importedAt, lookAgainAt: ifGiven(lookAgainAt, (time) => new Date(time)) };
      await states.replaceOne({ _id: pageId }, state, { upsert: true, session });
      for (const alert of alerts) await this.tell(pageId, page, alert, session);
    });
  }

  private async lookAgainAt(_id: string, lookAgainAt: Date | undefined): Promise<void> {
    await alertStatesIn(this.db).updateOne(
      { _id },
      lookAgainAt ? { $set: { lookAgainAt } } : { $unset: { lookAgainAt: true } },
    );
  }

  /** When it was last put back online or began counting again, if that was after its last visit. */
  private async lastSwitchedOn(pageId: string, lastVisitAt: number): Promise<number> {
    for await (const { type, time, data } of this.log.read(pageStream(pageId), { backwards: true })) {
      if (Date.parse(time) <= lastVisitAt || lastVisitAt === 0) break;
      const counts = type === 'ProfileUpdated' && (data.changes as Partial<Page>).analyticsEnabled;
      if (counts || type === 'PagePublished' || type === 'PageUnblocked') return Date.parse(time);
    }
    return 0;
  }

  private async tell(pageId: string, page: Page, alert: Alert, session: ClientSession): Promise<void> {
    const { subject, text } = alertWords(alert, page);
    const range = alert.kind === 'silence' ? 'week' : 'today';
    const link = `${this.owners.linkTo(pageId, 'analytics')}?range=${range}`;
    await this.owners.tell(pageId, subject, [text, msg.alertFooter({ link })], { session });
    await this.webhooks.add(pageId, 'alert.raised', { data: { username: page.username, ...alert } }, session);
  }
}
