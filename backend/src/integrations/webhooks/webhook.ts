import { hash } from 'node:crypto';
import { Db } from 'mongodb';
import type { TriggerSubject } from '@backend/audience/webhook-triggers';
import { storeIn } from '@backend/platform/stores';
import type { DeliveryView, WebhookEvent, WebhookState } from '@domain/api/webhooks';
import type { Message } from '@domain/messages/message';

/** It belongs to its page, whoever owns that. */
export interface StoredWebhook {
  _id: string;
  pageId: string;
  /** The owner who added it. Removed once they are no owner, and the others have been told. */
  accountId?: string;
  url: string;
  events: WebhookEvent[];
  sealedSecret: string;
  /** The page's changes up to this one have their deliveries, or were made before the webhook was. */
  version: number;
  trouble?: Exclude<WebhookState, 'active'>;
  /** Its receiver asked for nothing more until then. */
  notBefore?: Date;
  createdAt: Date;
}

export interface Delivery extends TriggerSubject {
  _id: string;
  pageId: string;
  webhookId: string;
  type: DeliveryView['type'];
  /** When it happened. */
  timestamp: string;
  data: object;
  state: DeliveryView['state'];
  attempts: number;
  /** Earlier releases stored a sentence. */
  result?: Message | string;
  createdAt: Date;
  /** Once it is no longer pending. */
  expiresAt?: Date;
}

export const webhooksIn = (db: Db) => storeIn<StoredWebhook>(db, 'webhooks');
export const deliveriesIn = (db: Db) => storeIn<Delivery>(db, 'webhookDeliveries');

export const keptForAWeek = () => ({ expiresAt: new Date(Date.now() + 7 * 24 * 60 * 60_000) });

/** Its id comes from its event, and is also its job's. */
export function newDelivery(
  { _id: webhookId, pageId }: StoredWebhook,
  event: Pick<Delivery, 'type' | 'timestamp' | 'data'> & TriggerSubject,
): Delivery {
  const _id = `msg_${hash('sha256', JSON.stringify([webhookId, event])).slice(0, 32)}`;
  return { _id, webhookId, pageId, ...event, state: 'pending', attempts: 0, createdAt: new Date() };
}
