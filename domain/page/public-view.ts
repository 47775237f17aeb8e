import type { ThemeChoice } from '../theme/theme-choice';
import type { Link } from './link';
import type { Page } from './page';
import type { SocialLink } from './social-link';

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
  links: Pick<Link, 'id' | 'title' | 'url' | 'description' | 'thumbnailId'>[];
  socialLinks: Pick<SocialLink, 'id' | 'platform' | 'url'>[];
}

type Content = Omit<PublicView, 'links' | 'socialLinks'> & { links: Link[]; socialLinks: SocialLink[] };

/** What the page shows, published or not. Previews use it too. */
export function visibleContent(page: Content): PublicView {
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
      .filter((link) => link.isActive)
      .map(({ id, title, url, description, thumbnailId }) => ({ id, title, url, description, thumbnailId })),
    socialLinks: page.socialLinks
      .filter((link) => link.isActive)
      .map(({ id, platform, url }) => ({ id, platform, url })),
  };
}

export function publicView(page: Page): PublicView | undefined {
  if (!page.isPublished || page.isBlocked) return undefined;
  return visibleContent({ ...page, links: page.links.items, socialLinks: page.socialLinks.items });
}
