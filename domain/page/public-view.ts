import type { ThemeChoice } from '../theme/theme-choice';
import { isHeading, type Link } from './link';
import type { Page } from './page';
import { spanOf, stateAt } from './schedule';
import type { SocialLink } from './social-link';

export type PublicLink = Omit<Link, 'isActive' | 'isPinned' | 'scheduling'>;

/** All that a visitor may learn of a page. */
export interface PublicView {
  username: string;
  displayName: string;
  bio: string;
  seoTitle: string;
  seoDescription: string;
  pictureId: string | null;
  isVerified: boolean;
  isSample: boolean;
  theme: ThemeChoice;
  links: PublicLink[];
  socialLinks: Pick<SocialLink, 'id' | 'platform' | 'url'>[];
}

type Content = Omit<PublicView, 'links' | 'socialLinks'> & { links: Link[]; socialLinks: SocialLink[] };

export const isShowing = ({ isActive, scheduling }: Pick<Link, 'isActive' | 'scheduling'>, now: number) =>
  isActive && stateAt(scheduling, now) === 'showing';

/** The links that a visitor can open at a moment, in order. Whatever counts or ranks links starts here. */
export function liveLinks<Item extends Pick<Link, 'isActive' | 'scheduling' | 'type'>>(links: Item[], now: number) {
  return links.filter((link) => !isHeading(link) && isShowing(link, now));
}

export const liveSocialLinks = <Item extends Pick<SocialLink, 'isActive'>>(links: Item[]) =>
  links.filter(({ isActive }) => isActive);

/** What the page shows at a moment, published or not. Previews use it too. */
export function visibleContent(page: Content, now: number): PublicView {
  const { username, displayName, bio, seoTitle, seoDescription, pictureId, isVerified, isSample, theme } = page;
  return {
    username,
    displayName,
    bio,
    seoTitle,
    seoDescription,
    pictureId,
    isVerified,
    isSample,
    theme,
    links: page.links
      .filter((link) => isShowing(link, now))
      .map(({ id, title, url, description, type, thumbnailId, icon, display }) => ({
        id,
        title,
        url,
        description,
        type,
        thumbnailId,
        icon,
        display,
      })),
    socialLinks: liveSocialLinks(page.socialLinks).map(({ id, platform, url }) => ({ id, platform, url })),
  };
}

export const isPublic = ({ isPublished, isBlocked }: Page) => isPublished && !isBlocked;

/** What a visitor who was given this version can have clicked by now, links that have since expired included. */
export function clickableIds({ links, socialLinks, updatedAt }: Page, now: number): Set<string> {
  const shown = links.items.filter(({ isActive, scheduling }) => {
    const [from, to] = spanOf(scheduling);
    return isActive && from <= now && to > Date.parse(updatedAt);
  });
  return new Set([...shown, ...liveSocialLinks(socialLinks.items)].map(({ id }) => id));
}

export function publicView(page: Page, now: number): PublicView | undefined {
  if (!isPublic(page)) return undefined;
  return visibleContent({ ...page, links: page.links.items, socialLinks: page.socialLinks.items }, now);
}
