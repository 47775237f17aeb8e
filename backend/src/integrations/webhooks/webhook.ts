import { randomUUID } from 'node:crypto';
import { Db } from 'mongodb';
import type { DeliveryView, WebhookEvent } from '../../../../domain/api/webhooks';
import { storeIn } from '../../platform/stores';

const DELIVERIES_KEPT_MS = 7 * 24 * 60 * 60_000;

/** It goes when the owner who made it stops being one. */
export interface StoredWebhook {
  _id: string;
  pageId: string;
  accountId: string;
  url: string;
  events: WebhookEvent[];
  sealedSecret: string;
  /** The page's changes up to this one are in the outbox, or were made before the webhook was. */
  version: number;
  createdAt: Date;
}

export interface Delivery extends Pick<StoredWebhook, 'pageId' | 'accountId'> {
  _id: string;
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

export function newDelivery(
  { _id: webhookId, pageId, accountId }: StoredWebhook,
  news: Pick<Delivery, 'type' | 'timestamp' | 'data' | 'subscriberId'>,
): Delivery {
  const now = new Date();
  return {
    _id: `msg_${randomUUID()}`,
    webhookId,
    pageId,
    accountId,
    ...news,
    state: 'pending',
    attempts: 0,
    dueAt: now,
    createdAt: now,
    expiresAt: new Date(now.getTime() + DELIVERIES_KEPT_MS),
  };
}
