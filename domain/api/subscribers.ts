/** `pending` is waiting for the address to be confirmed. `waiting` asked only to hear when a release is out. */
export const SUBSCRIBER_STATUSES = ['subscribed', 'pending', 'waiting', 'unsubscribed'] as const;
export type SubscriberStatus = (typeof SUBSCRIBER_STATUSES)[number];

/** How long an address that is not subscribed is kept. */
export const KEPT_DAYS = { pending: 7, waiting: 365, unsubscribed: 90 };

/** The `source` of those who came in a file. */
export const IMPORT_SOURCE = 'Import';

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

export interface ListImportOutcome {
  /** Subscribed at once. */
  added: number;
  /** Sent a mail to confirm, which a page needs unless the operator trusts it. */
  asked: number;
  /** Already on the list, or twice in the file. */
  known: number;
  /** They left the list, here or by the file's own word, or were never confirmed there. */
  left: number;
  /** Lines without a valid address. */
  invalid: number;
  /** The first 20 of those. */
  invalidLines: number[];
}
