import { formatBytes, LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { ROOM } from './decide-lists';
import type { Page } from './state';
import { textBytes } from './text-size';

/** Why the page cannot grow like this, if it cannot. One that is over a limit already may still shrink. */
export function lackOfRoom(before: Page, next: Page): Refusal | undefined {
  for (const list of ['blocks', 'socialLinks'] as const) {
    if (next[list].items.length > Math.max(ROOM[list].limit, before[list].items.length))
      return new Refusal('conflict', 'page_full', ROOM[list].message);
  }
  const bytes = textBytes(next);
  if (bytes <= LIMITS.pageTextBytes || bytes <= textBytes(before)) return undefined;
  const limit = formatBytes(LIMITS.pageTextBytes);
  return new Refusal('conflict', 'page_too_large', `A page can hold at most ${limit} of text. Remove a link first.`);
}
