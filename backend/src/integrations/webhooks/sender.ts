import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Webhook } from 'standardwebhooks';
import { guardedPost } from '@backend/pages/link-lookup/guarded-fetch';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { storeIn } from '@backend/platform/stores';
import type { SubscriberDocument } from '@backend/visitors/subscribers/subscribers';
import { msg } from '@domain/messages/site.generated';
import { Refusal } from '@domain/refusal';
import { ATTEMPT_MS, type Outcome, outcomeOf, redirectRule } from './delivery-rules';
import type { Delivery, StoredWebhook } from './webhook';

/** Signs a delivery by the Standard Webhooks scheme, and posts it once. */
@Injectable()
export class WebhookSender {
  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  /** Undefined if its subscriber is no longer on the list. */
  async send(
    { url, sealedSecret }: StoredWebhook,
    delivery: Delivery,
    signal?: AbortSignal,
  ): Promise<Outcome | undefined> {
    const { _id: id, type, timestamp, pageId, subscriberId } = delivery;
    const data = subscriberId ? await this.subscriber(subscriberId) : delivery.data;
    if (!data) return undefined;

    const [body, now] = [JSON.stringify({ type, timestamp, data: { pageId, ...data } }), new Date()];
    const headers = {
      accept: '*/*',
      'content-type': 'application/json',
      'user-agent': 'Linkfold-Webhooks/1.0',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(await this.secrets.unseal<string>(sealedSecret)).sign(id, now, body),
    };
    try {
      const allowed = this.settings.linkLookupAllowed;
      const rules = { headers, body, allowed, timeoutMs: ATTEMPT_MS, signal, atRedirect: redirectRule };
      return outcomeOf(await guardedPost(url, rules), new Date());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { verdict: 'failed', result: error.code === 'lookup_refused' ? msg.leftPublicWeb() : error.reason };
    }
  }

  private async subscriber(id: string): Promise<object | undefined> {
    const found = await storeIn<SubscriberDocument>(this.db, 'subscribers').findOne({ _id: id, status: 'subscribed' });
    if (!found) return undefined;
    const { email, name, source, consent, blockId } = found;
    return { id, email, name, source, consent, blockId };
  }
}
