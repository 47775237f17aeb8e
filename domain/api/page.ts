import type { Link } from '../page/link';
import type { Dated } from '../page/link-list';
import type { PageSettings } from '../page/page-settings';
import type { SocialLink } from '../page/social-link';
import type { ThemeChoice } from '../theme/theme-choice';

export type Listed<Item> = Dated<Item> & { order: number; clicks: number };
export type LinkView = Listed<Link>;
export type SocialLinkView = Listed<SocialLink>;

/** A page as its owner sees it. */
export interface PageView {
  id: string;
  version: number;
  /** Its public address. */
  url: string;
  /** The installation's. */
  siteUrl: string;
  username: string;
  displayName: string;
  bio: string;
  seoTitle: string;
  seoDescription: string;
  pictureId: string | null;
  profilePicture: string | null;
  isVerified: boolean;
  isSample: boolean;
  isPublished: boolean;
  timeZone: string;
  settings: PageSettings;
  theme: ThemeChoice;
  hasChosenTheme: boolean;
  links: LinkView[];
  socialLinks: SocialLinkView[];
  createdAt: string;
  updatedAt: string;
}

/** What a site says of itself. Whatever it leaves out is empty. */
export type LinkDetails = Pick<Link, 'title' | 'description' | 'thumbnailId'>;
