import type { Listed, PageView } from '../api/page';
import { Refusal } from '../refusal';
import type { Dated } from './link-list';
import type { Page } from './page';
import { pagePath, type SiteAddress } from './page-path';
import { shortcutsOf } from './page-settings';
import { picturePath } from './picture';

export function toPageView(id: string, page: Page, site: SiteAddress, clicks = new Map<string, number>()): PageView {
  const listed = <Item extends { id: string }>(items: Dated<Item>[]): Listed<Item>[] =>
    items.map((item, order) => ({ ...item, order, clicks: clicks.get(item.id) ?? 0 }));

  return {
    id,
    version: page.version,
    url: site.publicUrl + pagePath(page.username, site),
    siteUrl: site.publicUrl,
    username: page.username,
    displayName: page.displayName,
    bio: page.bio,
    seoTitle: page.seoTitle,
    seoDescription: page.seoDescription,
    pictureId: page.pictureId,
    profilePicture: page.pictureId && site.publicUrl + picturePath(page.pictureId),
    isVerified: page.isVerified,
    isSample: page.isSample,
    isPublished: page.isPublished,
    timeZone: page.timeZone,
    settings: { ...shortcutsOf(page.theme), analyticsEnabled: page.analyticsEnabled, autoSort: page.autoSort },
    theme: page.theme,
    hasChosenTheme: page.hasChosenTheme,
    links: listed(page.links.items),
    socialLinks: listed(page.socialLinks.items),
    createdAt: page.createdAt,
    updatedAt: page.updatedAt,
  };
}

/** The link that a command has just added or changed. */
export function linkIn<Item extends { id: string }>(links: Item[], id: string): Item {
  const link = links.find((item) => item.id === id);
  if (!link) throw new Refusal('conflict', 'link_deleted', 'A link with that id was already added, and then deleted');
  return link;
}
