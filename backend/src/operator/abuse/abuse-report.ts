import type { ClientSession, Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { PublicView } from '@domain/page/public-view';
import type { Item } from '@domain/page/targets';

const KEPT_MS = 180 * 24 * 60 * 60_000;

/** It holds nothing about whoever sent it, and needs nothing of its page, which it may outlive. */
export interface AbuseReport {
  _id: string;
  pageId: string;
  version: number;
  reportedAt: Date;
  ofDraft: boolean;
  reason: string;
  details: string;
  /** What the sender saw. */
  view: PublicView;
  /** What `view` keeps from visitors, or does not show: links behind a code, and short links. */
  unseenLinks?: Item[];
  /** The uploads that `view` shows. They are kept for as long as a report names them. */
  uploadIds: string[];
  isOpen: boolean;
  expiresAt?: Date;
}

export const abuseReportsIn = (db: Db) => storeIn<AbuseReport>(db, 'abuseReports');

const expiry = () => ({ expiresAt: new Date(Date.now() + KEPT_MS) });

export async function closeReports(db: Db, which: { _id: string } | { pageId: string }): Promise<void> {
  await abuseReportsIn(db).updateMany({ ...which, isOpen: true }, { $set: { isOpen: false, ...expiry() } });
}

/** They stay open for the operator to see, but what is left of a deleted page must not be kept for ever. */
export async function expireReportsOf(db: Db, pageIds: string[], session: ClientSession): Promise<void> {
  await abuseReportsIn(db).updateMany({ pageId: { $in: pageIds }, isOpen: true }, { $set: expiry() }, { session });
}
