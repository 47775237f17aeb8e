import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { DomainBook } from '@backend/pages/domain-book';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { storeIn } from '@backend/platform/stores';
import type { SubscriberDocument } from '@backend/visitors/subscribers/subscribers';
import type { WebhookEvent } from '@domain/api/webhooks';
import { pageUrl } from '@domain/page/page-path';
import { deliveriesIn, newDelivery, type StoredWebhook, webhooksIn } from './webhook';

const AT_ONCE = 100;

function eventsFor(type: string): WebhookEvent[] {
  if (/^Draft(?!Published)/.test(type)) return [];
  if (type === 'PagePublished') return ['page.changed', 'page.published'];
  return type === 'PageUnpublished' ? ['page.changed', 'page.unpublished'] : ['page.changed'];
}

const wants = ({ events, trouble }: StoredWebhook, type: WebhookEvent) =>
  trouble !== 'disabled' && events.includes(type);

/** Turns what has happened into deliveries. Each step also moves its marker, in one transaction, so any process may take it. */
@Injectable()
export class Outbox {
  constructor(
    private readonly db: Db,
    private readonly domains: DomainBook,
    private readonly reader: PageReader,
  ) {}

  /** Of these pages, or of all. It reads the log and not a read model, so a replay adds nothing. */
  async addChanges(pageIds?: string[]): Promise<void> {
    for await (const webhook of webhooksIn(this.db).find(pageIds ? { pageId: { $in: pageIds } } : {})) {
      const document = await this.reader.find(webhook.pageId);
      if (!document) continue;
      const { version: latest, username } = document.page;
      const about = { username, url: pageUrl(username, this.domains.addressOf(webhook.pageId)) };
      // It is ahead only after a restore, as a backup reads its documents after its events.
      for (let from = webhook.version; latest > 0 && from !== latest; from = Math.min(from + AT_ONCE, latest))
        await this.advance(webhook, from, Math.min(from + AT_ONCE, latest), about);
    }
  }

  async addSubscribers(): Promise<void> {
    const subscribers = storeIn<SubscriberDocument>(this.db, 'subscribers');
    while (await subscribers.findOne({ isNews: true })) {
      await inTransaction(this.db, async (session) => {
        const news = await subscribers.find({ isNews: true }, { limit: AT_ONCE, session }).toArray();
        await subscribers.updateMany(
          { _id: { $in: news.map(({ _id }) => _id) } },
          { $unset: { isNews: true } },
          { session },
        );
        const webhooks = await webhooksIn(this.db)
          .find({ pageId: { $in: news.map(({ pageId }) => pageId) } }, { session })
          .toArray();
        const deliveries = news.flatMap(({ _id: subscriberId, pageId, confirmedAt, consentedAt }) => {
          const time = confirmedAt ?? consentedAt;
          return webhooks
            .filter(
              (webhook) => webhook.pageId === pageId && webhook.createdAt <= time && wants(webhook, 'subscriber.added'),
            )
            .map((webhook) =>
              newDelivery(webhook, { type: 'subscriber.added', timestamp: time.toISOString(), data: {}, subscriberId }),
            );
        });
        if (deliveries.length > 0) await deliveriesIn(this.db).insertMany(deliveries, { session });
      });
    }
  }

  private async advance(webhook: StoredWebhook, from: number, to: number, about: object): Promise<void> {
    const changes = to > from ? (await this.reader.changes(webhook.pageId, to + 1, to - from)).reverse() : [];
    const deliveries = changes.flatMap(({ type: change, version, time, summary }) =>
      eventsFor(change)
        .filter((type) => wants(webhook, type))
        .map((type) => newDelivery(webhook, { type, timestamp: time, data: { ...about, version, change, summary } })),
    );
    await inTransaction(this.db, async (session) => {
      const { matchedCount } = await webhooksIn(this.db).updateOne(
        { _id: webhook._id, version: from },
        { $set: { version: to } },
        { session },
      );
      if (matchedCount > 0 && deliveries.length > 0) await deliveriesIn(this.db).insertMany(deliveries, { session });
    });
  }
}
