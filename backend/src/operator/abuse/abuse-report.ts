import { Db } from 'mongodb';
import { storeIn } from '../../platform/stores';

const CLOSED_KEPT_MS = 180 * 24 * 60 * 60_000;

/** It holds nothing about whoever sent it. */
export interface AbuseReport {
  _id: string;
  pageId: string;
  /** With `reportedAt`, it gives the page as it was. */
  version: number;
  reportedAt: Date;
  ofDraft: boolean;
  reason: string;
  details: string;
  isOpen: boolean;
  expiresAt?: Date;
}

export const abuseReportsIn = (db: Db) => storeIn<AbuseReport>(db, 'abuseReports');

export async function closeReports(db: Db, which: { _id: string } | { pageId: string }): Promise<void> {
  await abuseReportsIn(db).updateMany(
    { ...which, isOpen: true },
    { $set: { isOpen: false, expiresAt: new Date(Date.now() + CLOSED_KEPT_MS) } },
  );
}
