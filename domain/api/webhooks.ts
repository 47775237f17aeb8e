export const WEBHOOK_EVENTS = [
  'page.changed',
  'page.published',
  'page.unpublished',
  'subscriber.added',
  'message.received',
  'order.paid',
  'order.refunded',
  'alert.raised',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** `failing`: a delivery was given up, and none has arrived since. `disabled`: its receiver answered 410 Gone. */
export type WebhookState = 'active' | 'failing' | 'disabled';

export interface WebhookView {
  id: string;
  url: string;
  events: WebhookEvent[];
  state: WebhookState;
  /** Whoever added it is no longer an owner of the page. */
  isInherited: boolean;
  createdAt: string;
}

export interface NewWebhook extends WebhookView {
  /** For checking signatures. Given only this once. */
  secret: string;
}

export interface DeliveryView {
  /** Its `webhook-id`. */
  id: string;
  type: WebhookEvent | 'test';
  state: 'pending' | 'delivered' | 'failed';
  createdAt: string;
  attempts: number;
  /** What came of the latest attempt. */
  result: string | null;
  nextAttemptAt: string | null;
}
