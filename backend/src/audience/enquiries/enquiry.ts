import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import { type Enquiry, type MessageStatus, SPAM_KEPT_DAYS } from '@domain/api/messages';
import { DAY_MS } from '@domain/traffic/period';

export interface StoredEnquiry extends Omit<Enquiry, 'id' | 'receivedAt'> {
  _id: string;
  pageId: string;
  /** The address without its `+tag`. */
  mailbox: string;
  receivedAt: Date;
  /** Someone on the team called it spam, so its sender's next ones are too. */
  isReported?: boolean;
  /** Only spam has one. */
  expiresAt?: Date;
}

export const enquiriesIn = (db: Db) => storeIn<StoredEnquiry>(db, 'messages');

export const withStatus = (status: MessageStatus) => ({
  status,
  ...(status === 'spam' && { expiresAt: new Date(Date.now() + SPAM_KEPT_DAYS * DAY_MS) }),
});

export function toEnquiry(stored: StoredEnquiry): Enquiry {
  const { _id: id, email, name, text, answers, blockId, source, status, receivedAt } = stored;
  return { id, email, name, text, answers, blockId, source, status, receivedAt: receivedAt.toISOString() };
}
