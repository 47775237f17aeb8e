import { Injectable } from '@nestjs/common';
import { type ClientSession, Db } from 'mongodb';
import { TRIGGER_WEBHOOKS, type WebhookTrigger } from '@backend/audience/webhook-triggers';
import { DomainBook } from '@backend/pages/domain-book';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Reactors } from '@backend/platform/jobs/reactors';
import { Settings } from '@backend/platform/settings';
import type { WebhookEvent } from '@domain/api/webhooks';
import type { RecordedEvent } from '@domain/log/event-log';
import { pageIdOf } from '@domain/log/streams';
import { pageUrl } from '@domain/page/page-path';
import { groupBy } from '@projections/support/group-by';
import { Deliveries } from './deliveries';
import { newDelivery, type StoredWebhook, webhooksIn } from './webhook';

function eventsFor(type: string): WebhookEvent[] {
  if (/^Draft(?!Published)/.test(type)) return [];
  if (type === 'PagePublished') return ['page.changed', 'page.published'];
  return type === 'PageUnpublished' ? ['page.changed', 'page.unpublished'] : ['page.changed'];
}

const wants = ({ events, trouble }: StoredWebhook, type: WebhookEvent) =>
  trouble !== 'disabled' && events.includes(type);

/** Turns a page's changes, subscribers, messages and orders into deliveries. */
@Injectable()
export class WebhookEvents {
  constructor(
    private readonly db: Db,
    private readonly deliveries: Deliveries,
    private readonly domains: DomainBook,
    private readonly reader: PageReader,
    jobs: Jobs,
    reactors: Reactors,
    settings: Settings,
  ) {
    if (!settings.webhooks) return;
    reactors.add((events, session) => this.onPageEvents(events, session));
    jobs.handle(TRIGGER_WEBHOOKS, (trigger, { id }) =>
      inTransaction(db, async (session) => {
        await this.onTrigger(trigger, session);
        await jobs.cancel(id, session);
      }),
    );
  }

  private async onPageEvents(events: RecordedEvent[], session: ClientSession): Promise<void> {
    const byPage = groupBy(events, ({ stream }) => pageIdOf(stream));
    for (const webhook of await webhooksIn(this.db)
      .find({ pageId: { $in: [...byPage.keys()] } }, { session })
      .toArray()) {
      const { _id, pageId } = webhook;
      const page = (await this.reader.find(pageId))?.page;
      if (!page) continue;
      // It is ahead of the page only if an older copy of the log has been put back.
      const fresh = (byPage.get(pageId) ?? []).filter(
        ({ version }) => version > webhook.version || webhook.version > page.version,
      );
      const latest = fresh.at(-1)?.version;
      if (!latest) continue;

      const about = { username: page.username, url: pageUrl(page.username, this.domains.addressOf(pageId)) };
      const changes = (await this.reader.changes(pageId, latest + 1, fresh.length, 'en')).reverse();
      const deliveries = changes.flatMap(({ type: change, version, time, summary }) =>
        eventsFor(change)
          .filter((type) => wants(webhook, type))
          .map((type) => newDelivery(webhook, { type, timestamp: time, data: { ...about, version, change, summary } })),
      );
      await webhooksIn(this.db).updateOne({ _id }, { $set: { version: latest } }, { session });
      await this.deliveries.add(deliveries, session);
    }
  }

  private async onTrigger({ pageId, type, time, about }: WebhookTrigger, session: ClientSession): Promise<void> {
    const webhooks = await webhooksIn(this.db)
      .find({ pageId, createdAt: { $lte: time } }, { session })
      .toArray();
    const trigger = { type, timestamp: time.toISOString(), data: {}, ...about };
    await this.deliveries.add(
      webhooks.filter((webhook) => wants(webhook, trigger.type)).map((webhook) => newDelivery(webhook, trigger)),
      session,
    );
  }
}
