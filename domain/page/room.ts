import { formatBytes, LIMITS } from '../limits';
import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { Refusal } from '../refusal';
import type { ListName, Page } from './state';
import { textBytes } from './text-size';

/** Each block counts as a link. */
export const ROOM: Record<ListName, { limit: number; whenFull: Message }> = {
  blocks: { limit: LIMITS.links, whenFull: msg.tooManyLinks({ max: LIMITS.links }) },
  socialLinks: { limit: LIMITS.socialLinks, whenFull: msg.tooManySocialLinks({ max: LIMITS.socialLinks }) },
};

/** Why the page cannot grow like this, if it cannot. One that is over a limit already may still shrink. */
export function lackOfRoom(before: Page, next: Page): Refusal | undefined {
  for (const list of ['blocks', 'socialLinks'] as const) {
    if (next[list].items.length > Math.max(ROOM[list].limit, before[list].items.length))
      return new Refusal('conflict', 'page_full', ROOM[list].whenFull);
  }
  const feedsOf = ({ blocks }: Page) => blocks.items.filter(({ kind }) => kind === 'feed').length;
  if (feedsOf(next) > Math.max(LIMITS.feeds, feedsOf(before)))
    return new Refusal('conflict', 'too_many_feeds', msg.tooManyFeeds({ max: LIMITS.feeds }));
  const bytes = textBytes(next);
  if (bytes <= LIMITS.pageTextBytes || bytes <= textBytes(before)) return undefined;
  const limit = formatBytes(LIMITS.pageTextBytes);
  return new Refusal('conflict', 'page_too_large', msg.pageTooLarge({ limit }));
}
