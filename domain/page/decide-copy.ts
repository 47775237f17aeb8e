import type { Block } from '../blocks/block';
import { Refusal } from '../refusal';
import { contentOf } from './content';
import type { PageEvent } from './events';
import { undated } from './link-list';
import type { Page } from './state';

/** Gives a new page another's content and look. Its name, address, settings and badge stay its own. */
export function copyPage(page: Page, source: Page): PageEvent[] {
  if (page.version !== 1)
    throw new Refusal('conflict', 'page_changed', 'The new page was changed before the copy was made');
  const { displayName, blocks, socialLinks, ...profile } = contentOf(source);
  const { hasChosenTheme } = source;
  return [
    {
      type: 'PageCopied',
      profile,
      blocks: blocks.map(undated<Block>),
      socialLinks: socialLinks.map(undated),
      hasChosenTheme,
    },
  ];
}
