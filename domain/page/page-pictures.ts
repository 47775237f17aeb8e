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

/** The page with each picture replaced, on its deleted links too. One that has no replacement is left out. */
export function replacingPictures(page: Page, replacements: ReadonlyMap<string, string>): Page {
  const replace = (id: string | null | undefined) => (id && replacements.get(id)) ?? null;
  const relink = (link: Dated<Link>) => (link.thumbnailId ? { ...link, thumbnailId: replace(link.thumbnailId) } : link);
  const { backgroundImage, backgroundType } = page.theme.customSettings;
  const pictureId = replace(backgroundImage?.pictureId);
  const background = pictureId
    ? { backgroundImage: backgroundImage && { ...backgroundImage, pictureId } }
    : { backgroundImage: null, ...(backgroundType === 'image' && { backgroundType: null }) };
  return {
    ...page,
    pictureId: replace(page.pictureId),
    theme: backgroundImage ? customize(page.theme, background) : page.theme,
    links: {
      items: page.links.items.map(relink),
      trash: page.links.trash.map((entry) => ({ ...entry, link: relink(entry.link) })),
    },
  };
}
