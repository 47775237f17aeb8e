import { hash, randomUUID } from 'node:crypto';
import type { PageDocument } from '../../../projections/pages/page-document';
import type { Editor } from '../access/actor';

type Action = Pick<Editor, 'pageId' | 'actionId'>;

/** The id of an action's nth event or record. A repeat gives the same ids, so the log itself says what has been done. */
export function idFor({ pageId, actionId }: Action, index = 0): string {
  if (actionId === undefined) return randomUUID();
  // Version 8 is the UUID whose bits are the application's own.
  return hash('sha256', `${pageId} ${index} ${actionId}`).replace(
    /^(.{8})(.{4})(.{3})(.{3})(.{12}).*/,
    '$1-$2-8$3-8$4-$5',
  );
}

/** The versions before and after an action, if it is among the page's latest changes. */
export function versionsAround(action: Action, { page, latestEventIds }: PageDocument) {
  const first = latestEventIds.indexOf(idFor(action));
  if (first < 0) return undefined;
  const before = page.version - latestEventIds.length + first;
  let count = 1;
  while (latestEventIds[first + count] === idFor(action, count)) count++;
  return { before, after: before + count };
}
