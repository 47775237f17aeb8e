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
  /** For the foot of the mail that you send them. */
  unsubscribeUrl: string;
}

export interface SubscriberList {
  /** Newest first. */
  items: Subscriber[];
  total: number;
}

export interface SubscriberSummary {
  counts: Record<SubscriberStatus, number>;
  /** The 50 largest sources of those who are subscribed. */
  sources: { name: string; count: number }[];
}

export interface FormAnswer {
  /** The sentence to show, in the page's language. */
  message: string;
}
