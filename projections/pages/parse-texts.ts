import { targetsOf } from '@domain/blocks/block';
import { heldContents } from '@domain/page/content';
import type { Page } from '@domain/page/state';
import { yielding } from '../support/yielding';

/**
 * Fills the Markdown cache with a page's texts, one at a time. Rules and renders do not yield, and a full page of
 * texts that they found unparsed would hold up every other page for a second or more.
 */
export async function parseTexts(page: Page): Promise<void> {
  const blocks = heldContents(page).flatMap((content) => content.blocks);
  for await (const block of yielding(blocks.filter(({ kind }) => kind === 'text' || kind === 'footer')))
    targetsOf(block);
}
