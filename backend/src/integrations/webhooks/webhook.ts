import { randomUUID } from 'node:crypto';
import { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { DeliveryView, WebhookEvent, WebhookState } from '@domain/api/webhooks';

const DELIVERIES_KEPT_MS = 7 * 24 * 60 * 60_000;

/** It belongs to its page, whoever owns that. */
export interface StoredWebhook {
  _id: string;
  pageId: string;
  /** The owner who added it. Removed once they are no owner, and the others have been told. */
  accountId?: string;
  url: string;
  events: WebhookEvent[];
  sealedSecret: string;
  /** The page's changes up to this one are in the outbox, or were made before the webhook was. */
  version: number;
  trouble?: Exclude<WebhookState, 'active'>;
  /** Its receiver asked for nothing more until then. */
  notBefore?: Date;
  createdAt: Date;
}

export interface Delivery {
  _id: string;
  pageId: string;
  webhookId: string;
  type: DeliveryView['type'];
  /** When it happened. */
  timestamp: string;
  data: object;
  /** They are looked up at each attempt, so that erasing them leaves no copy here. */
  subscriberId?: string;
  state: DeliveryView['state'];
  attempts: number;
  result?: string;
  /** Only while it is pending. */
  dueAt?: Date;
  createdAt: Date;
  expiresAt: Date;
}

export const webhooksIn = (db: Db) => storeIn<StoredWebhook>(db, 'webhooks');
export const deliveriesIn = (db: Db) => storeIn<Delivery>(db, 'webhookDeliveries');

/** A delivery never expires while it waits. */
export const dueAt = (time: Date) => ({ dueAt: time, expiresAt: new Date(time.getTime() + DELIVERIES_KEPT_MS) });

export function newDelivery(
  { _id: webhookId, pageId }: StoredWebhook,
  news: Pick<Delivery, 'type' | 'timestamp' | 'data' | 'subscriberId'>,
): Delivery {
  const now = new Date();
  return {
    _id: `msg_${randomUUID()}`,
    webhookId,
    pageId,
    ...news,
    state: 'pending',
    attempts: 0,
    createdAt: now,
    ...dueAt(now),
  };
}
