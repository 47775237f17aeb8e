import type { AbTest } from '../ab-tests/ab-test';
import type { Block, BlockChanges } from '../blocks/block';
import type { ThemeChanges, ThemeChoice } from '../theme/theme-choice';
import type { ThemeId } from '../theme/themes';
import type { Variant } from '../traffic/events';
import type { ImportedContent, PageContent } from './content';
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
      showShare?: boolean;
    }
  | { type: 'ProfileUpdated'; changes: Partial<Profile> }
  | { type: 'PictureChanged'; pictureId: string | null }
  | { type: 'VerificationChanged'; isVerified: boolean }
  | { type: 'TrustChanged'; isTrusted: boolean }
  | { type: 'PageBlocked'; reason?: string }
  | { type: 'PageUnblocked' }
  | { type: 'PagePublished' }
  | { type: 'PageUnpublished' }
  | { type: 'BlockAdded'; block: Block }
  | { type: 'BlockUpdated'; blockId: string; changes: BlockChanges }
  | { type: 'BlockRemoved'; blockId: string }
  | { type: 'BlockRestored'; block: Block; index: number; members?: Block[] }
  | { type: 'BlocksReordered'; blockIds: string[] }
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
  | ({ type: 'PageCopied'; hasChosenTheme: boolean } & ImportedContent)
  | { type: 'TestStarted'; test: Omit<AbTest, 'id' | 'startedAt'> }
  | { type: 'TestEnded'; kept: Variant }
  | DraftEvent;

export type DraftEvent =
  | { type: 'DraftStarted' }
  | { type: 'DraftEdited'; event: PageEvent }
  | { type: 'DraftScheduled'; publishAt: string | null; goBackAt: string | null }
  | { type: 'DraftDiscarded' }
  | { type: 'DraftPublished'; goBackAt: string | null }
  | { type: 'WentBack' }
  | { type: 'WayBackCancelled' };

/** Where a change was made. */
export type Origin = 'app' | 'key' | 'import' | 'auto-sort' | 'cli' | 'demo' | 'schedule';
