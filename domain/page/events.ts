import type { RecordedEvent } from '../log/event-log';
import { payloadReader } from '../log/payload';
import type { ThemeChanges, ThemeChoice } from '../theme/theme-choice';
import type { ThemeId } from '../theme/themes';
import type { Link, LinkChanges } from './link';
import type { ImportedContent, PageContent } from './page';
import type { Profile } from './profile';
import type { SocialLink } from './social-link';

export type PageEvent =
  | {
      type: 'PageCreated';
      ownerId: string;
      username: string;
      displayName: string;
      timeZone: string;
      isSample?: boolean;
    }
  | { type: 'ProfileUpdated'; changes: Partial<Profile> }
  | { type: 'PictureChanged'; pictureId: string | null }
  | { type: 'VerificationChanged'; isVerified: boolean }
  | { type: 'PageBlocked' }
  | { type: 'PageUnblocked' }
  | { type: 'PagePublished' }
  | { type: 'PageUnpublished' }
  | { type: 'LinkAdded'; link: Link }
  | { type: 'LinkUpdated'; linkId: string; changes: LinkChanges }
  | { type: 'LinkRemoved'; linkId: string }
  | { type: 'LinkRestored'; link: Link; index: number }
  | { type: 'LinksReordered'; linkIds: string[] }
  | { type: 'SocialLinkAdded'; link: SocialLink }
  | { type: 'SocialLinkUpdated'; linkId: string; changes: Partial<Omit<SocialLink, 'id'>> }
  | { type: 'SocialLinkRemoved'; linkId: string }
  | { type: 'SocialLinkRestored'; link: SocialLink; index: number }
  | { type: 'SocialLinksReordered'; linkIds: string[] }
  | { type: 'ThemeApplied'; themeId: ThemeId }
  | { type: 'ThemeCustomized'; changes: ThemeChanges }
  | { type: 'ThemeRestored'; theme: ThemeChoice }
  | {
      type: 'PageRestored';
      version: number;
      content: PageContent;
      /** Only the change that followed `version` was taken back. */
      isUndo?: true;
    }
  | ({ type: 'ContentImported' } & ImportedContent)
  | ({ type: 'PageCopied'; hasChosenTheme: boolean } & ImportedContent);

/** Where a change was made. */
export type Origin = 'app' | 'key' | 'import' | 'auto-sort' | 'cli' | 'demo';

export const PAGE_SCHEMA_VERSIONS: Record<PageEvent['type'], number> = {
  PageCreated: 1,
  ProfileUpdated: 1,
  PictureChanged: 1,
  VerificationChanged: 1,
  PageBlocked: 1,
  PageUnblocked: 1,
  PagePublished: 1,
  PageUnpublished: 1,
  LinkAdded: 1,
  LinkUpdated: 1,
  LinkRemoved: 1,
  LinkRestored: 1,
  LinksReordered: 1,
  SocialLinkAdded: 1,
  SocialLinkUpdated: 1,
  SocialLinkRemoved: 1,
  SocialLinkRestored: 1,
  SocialLinksReordered: 1,
  ThemeApplied: 1,
  ThemeCustomized: 1,
  ThemeRestored: 1,
  PageRestored: 1,
  ContentImported: 1,
  PageCopied: 1,
};

export const readPageEvent: (stored: RecordedEvent) => PageEvent = payloadReader(PAGE_SCHEMA_VERSIONS);
