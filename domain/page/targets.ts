import { targetsOf, type Block, type KindName } from '../blocks/block';
import type { Target } from '../blocks/kind';
import { inPageOrder } from '../blocks/nesting';
import { shownBlocks, type Timed } from '../blocks/visible';
import { type ShortLink, shortLinkTargets } from '../short-links/short-link';
import { platformOf } from './platforms';
import type { SocialLink } from './social-link';

export type Item = Block | Pick<SocialLink, 'id' | 'platform' | 'url'> | ShortLink;

interface PageTarget extends Pick<Target, 'id' | 'title' | 'url' | 'innerUrls'> {
  /** The id of the block, social link or short link that it belongs to. */
  itemId: string;
  kind: KindName | 'social' | 'short';
  /** Whether a visitor can tap it now, if the page is published. */
  isVisible: boolean;
}

export function targetsIn(item: Item): Target[] {
  if ('kind' in item) return targetsOf(item);
  if ('slug' in item) return shortLinkTargets(item);
  return [{ id: item.id, title: platformOf(item.platform).label, url: item.url }];
}

/** All that a visitor can tap, and all that is hidden from them, in page order and then the social and short links. */
export function pageTargets(
  page: Timed & { socialLinks: SocialLink[]; shortLinks?: ShortLink[] },
  now: number,
): PageTarget[] {
  const { shortLinks = [] } = page;
  const shown = [...shownBlocks(page, now), ...page.socialLinks.filter(({ isActive }) => isActive), ...shortLinks];
  const visibleIds = new Set(shown.flatMap(targetsIn).flatMap(({ id, isClosed }) => (isClosed ? [] : id)));
  return [...inPageOrder(page.blocks), ...page.socialLinks, ...shortLinks].flatMap((item) =>
    targetsIn(item).map(({ id, title, url, innerUrls }) => ({
      id,
      title,
      url,
      ...(innerUrls && { innerUrls }),
      itemId: item.id,
      kind: 'kind' in item ? item.kind : 'slug' in item ? 'short' : 'social',
      isVisible: visibleIds.has(id),
    })),
  );
}

/** A block with targets is one link, however many it has. The footer, social links and short links are not counted. */
export function linkCounts(targets: PageTarget[]): { total: number; active: number; hidden: number } {
  const links = targets.filter(({ kind }) => kind !== 'footer' && kind !== 'social' && kind !== 'short');
  const count = (some: PageTarget[]) => new Set(some.map(({ itemId }) => itemId)).size;
  const [total, active] = [count(links), count(links.filter(({ isVisible }) => isVisible))];
  return { total, active, hidden: total - active };
}
