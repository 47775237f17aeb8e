import { withPresentPromotions } from '../agency/promoted-blocks';
import type { Block } from '../blocks/kinds.generated';
import { msg } from '../messages/rule.generated';
import { Refusal } from '../refusal';
import { contentOf, differingParts } from './content';
import { placeAbove } from './decide-lists';
import type { PageEvent } from './events';
import { undated } from './link-list';
import type { ImportedContent, Page } from './state';

// Commands that bring in whole content: from an earlier version, another page or a file.

export function restoreVersion(page: Page, past: Page): PageEvent[] {
  const content = withPresentPromotions(past, page);
  return differingParts(content, contentOf(page)).length > 0
    ? [{ type: 'PageRestored', version: past.version, content }]
    : [];
}

/** Gives a new page another's content and look. Its name, address, settings and badge stay its own. */
export function copyPage(page: Page, source: Page): PageEvent[] {
  if (page.version !== 1) throw new Refusal('conflict', 'page_changed', msg.changedBeforeCopy());
  const { displayName, blocks, socialLinks, ...profile } = contentOf(source);
  const lists = { blocks: blocks.map(undated<Block>), socialLinks: socialLinks.map(undated) };
  return [{ type: 'PageCopied', profile, ...lists, hasChosenTheme: source.hasChosenTheme }];
}

/** The content was planned for a state that may have passed, so of two imports at once only one lands. */
export function importContent(
  page: Page,
  planned: ImportedContent,
  basedOnVersion: number,
  beforeId?: string,
): PageEvent[] {
  if (page.version !== basedOnVersion) throw new Refusal('conflict', 'page_changed', msg.changedDuringImport());
  const count = Object.keys(planned.profile).length + planned.blocks.length + planned.socialLinks.length;
  return count > 0 ? [{ type: 'ContentImported', ...planned, ...placeAbove(page, beforeId) }] : [];
}
