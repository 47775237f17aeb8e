import { hash, randomUUID } from 'node:crypto';
import type { Author } from './actor';

export type Action = Pick<Author, 'accountId' | 'pageId' | 'actionId'>;

/** The id of an action's nth event or record. A repeat gives the same ids, so the log itself says what has been done. */
export function idFor({ accountId, pageId, actionId }: Action, index = 0): string {
  if (actionId === undefined) return randomUUID();
  // Version 8 is the UUID whose bits are the application's own.
  return hash('sha256', `${accountId} ${pageId} ${index} ${actionId}`).replace(
    /^(.{8})(.{4})(.{3})(.{3})(.{12}).*/,
    '$1-$2-8$3-8$4-$5',
  );
}
