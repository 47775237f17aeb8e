import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { Webhook } from 'standardwebhooks';
import { enquiriesIn, toEnquiry } from '@backend/audience/enquiries/enquiry';
import { ordersIn, toOrder } from '@backend/audience/payments/order';
import { subscribersIn } from '@backend/audience/subscribers/subscriber';
import { guardedPost } from '@backend/pages/link-lookup/guarded-fetch';
import { Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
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

  /** Undefined if the subscriber, message or order that it is about is gone. */
  async send(
    { url, sealedSecret }: StoredWebhook,
    delivery: Delivery,
    signal?: AbortSignal,
  ): Promise<Outcome | undefined> {
    const { _id: id, type, timestamp, pageId } = delivery;
    const data = await this.dataOf(delivery);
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

  private async dataOf({ subscriberId, messageId, orderId, data }: Delivery): Promise<object | null> {
    if (messageId) {
      const message = await enquiriesIn(this.db).findOne({ _id: messageId });
      return message && toEnquiry(message);
    }
    // Without the buyer's link, which gives the goods to whoever has it.
    if (orderId) {
      const order = await ordersIn(this.db).findOne({ _id: orderId });
      return order && { ...toOrder(order, ''), url: undefined };
    }
    if (!subscriberId) return data;
    const found = await subscribersIn(this.db).findOne({ _id: subscriberId, status: 'subscribed' });
    if (!found) return null;
    const { email, name, source, consent, blockId } = found;
    return { id: subscriberId, email, name, source, consent, blockId };
  }
}
