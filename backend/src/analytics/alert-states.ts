import type { Db } from 'mongodb';
import type { Episodes } from '@domain/alerts/rules';
import { storeIn } from '../platform/stores';

interface AlertState {
  /** The page. */
  _id: string;
  episodes?: Episodes;
  /** When it will be silent, unless a visit comes. */
  lookAgainAt?: Date;
  importedAt?: Date;
}

export const alertStatesIn = (db: Db) => storeIn<AlertState>(db, 'alertStates');

export async function noteImport(db: Db, pageId: string): Promise<void> {
  await alertStatesIn(db).updateOne({ _id: pageId }, { $set: { importedAt: new Date() } }, { upsert: true });
}
