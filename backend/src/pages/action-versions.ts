import type { PageDocument } from '@projections/pages/page-document';
import { type Action, idFor } from '../access/action-ids';

/** The versions before and after an action, if it is among the page's latest changes. */
export function versionsAround(action: Action, { page, latestEventIds }: PageDocument) {
  const first = latestEventIds.indexOf(idFor(action));
  if (first < 0) return undefined;
  const before = page.version - latestEventIds.length + first;
  let count = 1;
  while (latestEventIds[first + count] === idFor(action, count)) count++;
  return { before, after: before + count };
}
