/** `pending` is waiting for the address to be confirmed. */
export const SUBSCRIBER_STATUSES = ['subscribed', 'pending', 'unsubscribed'] as const;
export type SubscriberStatus = (typeof SUBSCRIBER_STATUSES)[number];

/** How long an address that is not subscribed is kept. */
export const KEPT_DAYS = { pending: 7, unsubscribed: 90 };

/** People leave the field of this name empty, as they cannot see it. */
export const JUNK_TRAP = 'homepage';

export interface Subscriber {
  id: string;
  email: string;
  name: string;
  status: SubscriberStatus;
  /** The wording that was agreed to. */
  consent: string;
  consentedAt: string;
  /** Null where the site sends no mail, and until the link in the mail is used. */
  confirmedAt: string | null;
  source: string;
  blockId: string;
  unsubscribeUrl: string;
}

export interface SubscriberList {
  items: Subscriber[];
  total: number;
}

export interface SubscriberSummary {
  counts: Record<SubscriberStatus, number>;
  /** Of those who are subscribed, largest first. */
  sources: { name: string; count: number }[];
}
