import { randomUUID } from 'node:crypto';
import { Db } from 'mongodb';
import { Throttled } from '@backend/platform/http/errors';
import { storeIn } from '@backend/platform/stores';
import type { Message } from '@domain/messages/message';
import { isFinal } from '@domain/refusal';

/** An operator's account, or none for the command line. */
export interface Operator {
  accountId?: string;
  ip?: string;
}

export const COMMAND_LINE: Operator = {};

interface AuditEntry {
  _id: string;
  at: Date;
  operatorId?: string;
  /** Like `page.block`. */
  action: string;
  accountId?: string;
  pageId?: string;
  detail?: Message | string;
}

export const auditIn = (db: Db) => storeIn<AuditEntry>(db, 'audit');

/** The entry is written first, so that a crash cannot leave an action out. A refused one is taken off again. */
export async function audited<Result>(
  db: Db,
  by: Operator,
  about: Omit<AuditEntry, '_id' | 'at' | 'operatorId'>,
  work: () => Promise<Result>,
): Promise<Result> {
  const _id = randomUUID();
  await auditIn(db).insertOne({ _id, at: new Date(), operatorId: by.accountId, ...about });
  try {
    return await work();
  } catch (error) {
    if (error instanceof Throttled || isFinal(error)) await auditIn(db).deleteOne({ _id });
    throw error;
  }
}
