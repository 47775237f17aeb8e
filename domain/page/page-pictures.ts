import { customize } from '../theme/theme-choice';
import type { Link } from './link';
import type { Dated } from './link-list';
import type { Page } from './page';

/** Every upload that a page refers to. */
export function picturesOf({ pictureId, theme, links }: Page): Set<string> {
  const thumbnails = links.items.map((link) => link.thumbnailId);
  const ids = [pictureId, theme.customSettings.backgroundImage?.pictureId, ...thumbnails];
  return new Set(ids.filter((id) => typeof id === 'string'));
}

/** The page as if no other picture had ever been on it, or on its deleted links. */
export function keepingPictures(page: Page, kept: ReadonlySet<string>): Page {
  const isLost = (id: string | null | undefined) => typeof id === 'string' && !kept.has(id);
  const withoutLost = (link: Dated<Link>) => (isLost(link.thumbnailId) ? { ...link, thumbnailId: null } : link);
  const { backgroundImage, backgroundType } = page.theme.customSettings;
  return {
    ...page,
    pictureId: isLost(page.pictureId) ? null : page.pictureId,
    theme: isLost(backgroundImage?.pictureId)
      ? customize(page.theme, { backgroundImage: null, ...(backgroundType === 'image' && { backgroundType: null }) })
      : page.theme,
    links: {
      items: page.links.items.map(withoutLost),
      trash: page.links.trash.map((entry) => ({ ...entry, link: withoutLost(entry.link) })),
    },
  };
}
