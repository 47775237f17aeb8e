export const WEBHOOK_EVENTS = ['page.changed', 'page.published', 'page.unpublished', 'subscriber.added'] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export interface WebhookView {
  id: string;
  url: string;
  events: WebhookEvent[];
  createdAt: string;
}

export interface NewWebhook extends WebhookView {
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
