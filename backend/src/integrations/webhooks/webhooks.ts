import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { publicAddressesOf } from '@backend/pages/link-lookup/guarded-fetch';
import { PageReader } from '@backend/pages/page-reader';
import { inTransaction } from '@backend/platform/database';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import type { DeliveryView, NewWebhook, WebhookEvent, WebhookView } from '@domain/api/webhooks';
import { LIMITS } from '@domain/limits';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/site.generated';
import { parseWebAddress } from '@domain/page/social-link';
import { invalid, Refusal } from '@domain/refusal';
import { DELIVER } from './delivery-rules';
import { WebhookSender } from './sender';
import { deliveriesIn, type Delivery, keptForAWeek, newDelivery, type StoredWebhook, webhooksIn } from './webhook';
import { WebhookHealth } from './webhook-health';

const DELIVERIES_LISTED = 50;

const viewOf = ({ _id: id, url, events, trouble, createdAt }: StoredWebhook, isInherited: boolean): WebhookView => ({
  id,
  url,
  events,
  state: trouble ?? 'active',
  isInherited,
  createdAt: createdAt.toISOString(),
});

function deliveryView(delivery: Delivery, language: string, dueAt?: Date): DeliveryView {
  const { _id: id, type, state, createdAt, attempts } = delivery;
  const result = delivery.result ? word(delivery.result, language) : null;
  const nextAttemptAt = (state === 'pending' && dueAt?.toISOString()) || null;
  return { id, type, state, createdAt: createdAt.toISOString(), attempts, result, nextAttemptAt };
}

/** A page's webhooks, as its owners manage them. */
@Injectable()
export class Webhooks {
  private readonly requests: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly health: WebhookHealth,
    private readonly jobs: Jobs,
    private readonly memberships: Memberships,
    private readonly reader: PageReader,
    private readonly secrets: Secrets,
    private readonly sender: WebhookSender,
    private readonly settings: Settings,
  ) {
    this.requests = new RateLimit(settings, { what: msg.webhookRequests(), count: 60, perMinutes: 15 });
  }

  async list(pageId: string): Promise<WebhookView[]> {
    const owners = (await this.memberships.membersOfPage(pageId)).filter(({ role }) => role === 'owner');
    const webhooks = await webhooksIn(this.db).find({ pageId }).sort('createdAt').toArray();
    return webhooks.map((webhook) => viewOf(webhook, !owners.some(({ accountId }) => accountId === webhook.accountId)));
  }

  /** Sending the same action again gives the same webhook. */
  async create(actor: Actor, typed: string, wanted: WebhookEvent[]): Promise<NewWebhook> {
    const { pageId, accountId } = actor;
    const url = parseWebAddress(typed);
    await this.admit(accountId);
    // A name that does not resolve yet may later. Each attempt is checked again.
    await publicAddressesOf(new URL(url), { allowed: this.settings.linkLookupAllowed }).catch((error: unknown) => {
      if (error instanceof Refusal) throw invalid('url_refused', msg.urlNotPublic());
    });

    const sealedSecret = await this.secrets.seal(`whsec_${randomBytes(32).toString('base64')}`);
    const { version } = await this.reader.current(pageId);
    const events = [...new Set(wanted)];
    const fresh = { _id: idFor(actor), pageId, accountId, url, events, sealedSecret, version, createdAt: new Date() };
    const webhook = await inTransaction(this.db, async (session) => {
      await this.memberships.recheck({ pageId, accountId }, 'manage', session);
      const known = await webhooksIn(this.db).find({ pageId }, { session }).toArray();
      const repeated = known.find(({ _id }) => _id === fresh._id);
      if (repeated) return repeated;
      if (known.length >= LIMITS.webhooks)
        throw new Refusal('conflict', 'too_many_webhooks', msg.tooManyWebhooks({ max: LIMITS.webhooks }));
      await webhooksIn(this.db).insertOne(fresh, { session });
      return fresh;
    });
    return { ...viewOf(webhook, false), secret: await this.secrets.unseal(webhook.sealedSecret) };
  }

  async delete(pageId: string, id: string): Promise<void> {
    await webhooksIn(this.db).deleteOne({ _id: (await this.find(pageId, id))._id });
    await deliveriesIn(this.db).deleteMany({ webhookId: id });
    await this.jobs.cancelGroup(DELIVER, id);
  }

  async deliveries({ pageId, language }: Actor, id: string): Promise<DeliveryView[]> {
    const webhookId = (await this.find(pageId, id))._id;
    const latest = await deliveriesIn(this.db)
      .find({ webhookId }, { sort: { createdAt: -1 }, limit: DELIVERIES_LISTED })
      .toArray();
    const jobs = await this.jobs.find(latest.map(({ _id }) => _id));
    return latest.map((delivery) =>
      deliveryView(delivery, language, jobs.find(({ _id }) => _id === delivery._id)?.dueAt),
    );
  }

  /** Sent at once, and not retried. */
  async test({ pageId, accountId, language }: Actor, id: string): Promise<DeliveryView> {
    const webhook = await this.find(pageId, id);
    await this.admit(accountId);
    const test = newDelivery(webhook, { type: 'test', timestamp: new Date().toISOString(), data: {} });
    const unsent = { ...test, _id: `msg_${randomUUID()}`, ...keptForAWeek() };
    const outcome = await this.sender.send(webhook, unsent);
    const state = outcome?.verdict === 'delivered' ? 'delivered' : 'failed';
    const delivery: Delivery = { ...unsent, attempts: 1, state, result: outcome?.result };
    await deliveriesIn(this.db).insertOne(delivery);
    if (outcome) await this.health.noteAttempt(webhook, outcome);
    return deliveryView(delivery, language);
  }

  private async admit(accountId: string): Promise<void> {
    if (!this.settings.webhooks) throw new Refusal('conflict', 'webhooks_off', msg.webhooksOff());
    await this.requests.take(accountId);
  }

  private async find(pageId: string, _id: string): Promise<StoredWebhook> {
    const webhook = await webhooksIn(this.db).findOne({ _id, pageId });
    if (!webhook) throw new Refusal('missing', 'webhook_not_found', msg.webhookNotFound());
    return webhook;
  }
}
