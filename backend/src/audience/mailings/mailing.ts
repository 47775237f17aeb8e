import type { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { Mailing, MailingFields, MailingStatus } from '@domain/api/mailings';
import type { PageLetter } from './letters';

export interface StoredMailing extends MailingFields {
  _id: string;
  pageId: string;
  status: MailingStatus;
  /** It goes to those who asked to hear of the release `formId`. */
  isForRelease?: true;
  createdAt: Date;
  /** The account that sent it. */
  senderId?: string;
  sendAt?: Date;
  campaign?: string;
  /** From its start until its end. */
  letter?: PageLetter;
  /** How many it was for when it started. */
  recipients: number;
  /** Readers get their jobs in the order of their ids. This is the last that has one. */
  lastQueuedId: string;
  isAllQueued?: true;
  queued: number;
  sent: number;
  failed: number;
  /** They left while it waited. */
  skipped: number;
  resumesAt?: Date;
  stoppedBy?: NonNullable<Mailing['stoppedBy']>;
}

export const mailingsIn = (db: Db) => storeIn<StoredMailing>(db, 'mailings');

export const UNDER_WAY = { $in: ['scheduled', 'sending'] as MailingStatus[] };

export const newMailing = (_id: string, pageId: string, fields: MailingFields): StoredMailing => ({
  _id,
  pageId,
  ...fields,
  status: 'draft',
  createdAt: new Date(),
  recipients: 0,
  lastQueuedId: '',
  queued: 0,
  sent: 0,
  failed: 0,
  skipped: 0,
});

export function toMailing(stored: StoredMailing): Mailing {
  const { _id: id, subject, text, blockIds, formId, legalLine, allowsReplies, status, sent, failed } = stored;
  const expected = stored.isAllQueued ? stored.queued : Math.max(stored.recipients, stored.queued);
  return {
    ...{ id, subject, text, blockIds, formId, legalLine, allowsReplies, status, sent, failed },
    isForRelease: stored.isForRelease ?? false,
    createdAt: stored.createdAt.toISOString(),
    sendAt: stored.sendAt?.toISOString() ?? null,
    campaign: stored.campaign ?? null,
    waiting: status === 'sending' ? Math.max(0, expected - sent - failed - stored.skipped) : 0,
    resumesAt: (status === 'sending' && stored.resumesAt?.toISOString()) || null,
    stoppedBy: stored.stoppedBy ?? null,
  };
}

/** For the mail that Linkfold writes in a page's name. */
export async function latestLegalLine(db: Db, pageId: string): Promise<string> {
  const latest = await mailingsIn(db).findOne(
    { pageId, status: { $ne: 'draft' }, isForRelease: { $exists: false } },
    { sort: { sendAt: -1 } },
  );
  return latest?.legalLine ?? '';
}
