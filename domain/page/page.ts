import type { RecordedEvent } from '../log/event-log';
import { customize, type ThemeChoice } from '../theme/theme-choice';
import { readPageEvent, type PageEvent } from './events';
import { afterRename } from './former-usernames';
import type { Link } from './link';
import { append, insert, remove, reorder, update, type Dated, type Identified, type LinkList } from './link-list';
import type { Profile } from './profile';
import type { SocialLink } from './social-link';

export interface Page extends Profile {
  /** How many events made this state. */
  version: number;
  /** The account that made it. Who owns it today is a matter of memberships. */
  ownerId: string | null;
  pictureId: string | null;
  isVerified: boolean;
  /** Made by `linkfold demo`. */
  isSample: boolean;
  /** Hidden by the operator, whatever its owner chose. */
  isBlocked: boolean;
  isPublished: boolean;
  hasBeenPublished: boolean;
  theme: ThemeChoice;
  /** Tells a creator who picked the default theme from one who has yet to look. */
  hasChosenTheme: boolean;
  links: LinkList<Link>;
  socialLinks: LinkList<SocialLink>;
  /** Ids of removed links, so that a late retry of an addition cannot bring one back. */
  retiredIds: string[];
  /** When the links were last put in order, by hand or not. */
  reorderedAt: string | null;
  /** Oldest first, each with the time at which it was given up. */
  formerUsernames: { key: string; until: string }[];
  createdAt: string;
  updatedAt: string;
}

/** What restoring a version brings back. The address, publishing and the settings stay as they are. */
export interface PageContent extends Pick<
  Page,
  'displayName' | 'bio' | 'seoTitle' | 'seoDescription' | 'pictureId' | 'theme'
> {
  links: Dated<Link>[];
  socialLinks: Dated<SocialLink>[];
}

export type ImportedProfile = Partial<Omit<PageContent, ListName>>;

/** What one import adds, after the links that the page has. */
export interface ImportedContent {
  profile: ImportedProfile;
  links: Link[];
  socialLinks: SocialLink[];
}

export type ListName = 'links' | 'socialLinks';

// Capped, like the trash and former usernames, so that the cost of a command does not grow with history.
const RETIRED_IDS_KEPT = 1000;

export const noPage: Page = {
  version: 0,
  ownerId: null,
  username: '',
  displayName: '',
  bio: '',
  seoTitle: '',
  seoDescription: '',
  timeZone: 'UTC',
  analyticsEnabled: true,
  autoSort: 'off',
  pictureId: null,
  isVerified: false,
  isSample: false,
  isBlocked: false,
  isPublished: false,
  hasBeenPublished: false,
  theme: { id: 'default', customSettings: {} },
  hasChosenTheme: false,
  links: { items: [], trash: [] },
  socialLinks: { items: [], trash: [] },
  retiredIds: [],
  reorderedAt: null,
  formerUsernames: [],
  createdAt: '',
  updatedAt: '',
};

export function evolve(page: Page, event: PageEvent, time: string): Page {
  return { ...page, ...effectOf(event, page, time), version: page.version + 1, updatedAt: time };
}

export const evolveStored = (page: Page, stored: RecordedEvent) => evolve(page, readPageEvent(stored), stored.time);

function effectOf(event: PageEvent, page: Page, time: string): Partial<Page> {
  const { links, socialLinks } = page;
  switch (event.type) {
    case 'PageCreated': {
      const { ownerId, username, displayName, timeZone, isSample = false } = event;
      return { ownerId, username, displayName, timeZone, isSample, createdAt: time };
    }
    case 'ProfileUpdated':
      return { ...event.changes, formerUsernames: afterRename(page, event.changes.username, time) };
    case 'PictureChanged':
      return { pictureId: event.pictureId };
    case 'VerificationChanged':
      return { isVerified: event.isVerified };
    case 'PageBlocked':
      return { isBlocked: true };
    case 'PageUnblocked':
      return { isBlocked: false };
    case 'PagePublished':
      return { isPublished: true, hasBeenPublished: true };
    case 'PageUnpublished':
      return { isPublished: false };
    case 'LinkAdded':
      return { links: insert(links, event.link, Infinity, time) };
    case 'LinkUpdated':
      return { links: update<Link>(links, event.linkId, event.changes, time) };
    case 'LinkRemoved':
      return { links: remove(links, event.linkId), retiredIds: retire(page, event.linkId) };
    case 'LinkRestored':
      return { links: insert(links, event.link, event.index, time) };
    case 'LinksReordered':
      return { links: reorder(links, event.linkIds), reorderedAt: time };
    case 'SocialLinkAdded':
      return { socialLinks: insert(socialLinks, event.link, Infinity, time) };
    case 'SocialLinkUpdated':
      return { socialLinks: update<SocialLink>(socialLinks, event.linkId, event.changes, time) };
    case 'SocialLinkRemoved':
      return { socialLinks: remove(socialLinks, event.linkId), retiredIds: retire(page, event.linkId) };
    case 'SocialLinkRestored':
      return { socialLinks: insert(socialLinks, event.link, event.index, time) };
    case 'SocialLinksReordered':
      return { socialLinks: reorder(socialLinks, event.linkIds) };
    case 'ThemeApplied':
      return { theme: { id: event.themeId, customSettings: {} }, hasChosenTheme: true };
    case 'ThemeCustomized':
      return { theme: customize(page.theme, event.changes) };
    case 'ThemeRestored':
      return { theme: event.theme };
    case 'PageRestored':
      return restored(page, event.content, time);
    case 'ContentImported':
      return withContent(page, event, time);
    case 'PageCopied':
      return { ...withContent(page, event, time), hasChosenTheme: event.hasChosenTheme };
  }
}

function withContent(page: Page, { profile, links, socialLinks }: ImportedContent, time: string): Partial<Page> {
  return {
    ...profile,
    links: append(page.links, links, time),
    socialLinks: append(page.socialLinks, socialLinks, time),
  };
}

function restored(page: Page, { links, socialLinks, ...profile }: PageContent, time: string): Partial<Page> {
  const kept = new Set([...links, ...socialLinks].map(({ id }) => id));
  const gone = [...page.links.items, ...page.socialLinks.items].map(({ id }) => id).filter((id) => !kept.has(id));
  const stillDeleted = <Item extends Identified>({ trash }: LinkList<Item>) =>
    trash.filter(({ link }) => !kept.has(link.id));
  return {
    ...profile,
    links: { items: links, trash: stillDeleted(page.links) },
    socialLinks: { items: socialLinks, trash: stillDeleted(page.socialLinks) },
    retiredIds: retire(page, ...gone),
    reorderedAt: time,
  };
}

function retire(page: Page, ...ids: string[]): string[] {
  return [...page.retiredIds, ...ids].slice(-RETIRED_IDS_KEPT);
}
