import type { AbTest } from '../ab-tests/ab-test';
import type { Promoted } from '../agency/promotion';
import type { Block, BlockChanges } from '../blocks/block';
import type { Path } from '../merge/merge';
import type { Payments } from '../payments/payments';
import type { ShortLink, ShortLinkFields } from '../short-links/short-link';
import type { ThemeChanges, ThemeChoice } from '../theme/theme-choice';
import type { ThemeId } from '../theme/themes';
import type { Variant } from '../traffic/events';
import type { Patch } from './patch';
import type { Profile } from './profile';
import type { SocialLink } from './social-link';
import type { ImportedContent, PageContent } from './state';
import type { VisitorId } from './visitor-id';

export type PageEvent =
  | {
      type: 'PageCreated';
      ownerId: string;
      username: string;
      displayName: string;
      timeZone: string;
      isSample?: boolean;
      showShare?: boolean;
      visitorId?: VisitorId;
      language?: string;
    }
  | { type: 'ProfileUpdated'; changes: Partial<Profile> }
  | { type: 'PictureChanged'; pictureId: string | null }
  | { type: 'VerificationChanged'; isVerified: boolean }
  | { type: 'PaymentsChanged'; changes: Partial<Payments> }
  | { type: 'TrustChanged'; isTrusted: boolean }
  | { type: 'PageBlocked'; reason?: string }
  | { type: 'PageUnblocked' }
  | { type: 'PagePublished' }
  | { type: 'PageUnpublished' }
  | { type: 'BlockAdded'; block: Block; index?: number }
  | { type: 'BlockUpdated'; blockId: string; changes: BlockChanges }
  | { type: 'BlockRemoved'; blockId: string }
  | { type: 'BlockRestored'; block: Block; index: number; members?: Block[] }
  | { type: 'BlocksReordered'; blockIds: string[] }
  | { type: 'SocialLinkAdded'; link: SocialLink }
  | { type: 'SocialLinkUpdated'; linkId: string; changes: Partial<Omit<SocialLink, 'id'>> }
  | { type: 'SocialLinkRemoved'; linkId: string }
  | { type: 'SocialLinkRestored'; link: SocialLink; index: number }
  | { type: 'SocialLinksReordered'; linkIds: string[] }
  | { type: 'ShortLinksAdded'; links: ShortLink[] }
  | { type: 'ShortLinkUpdated'; linkId: string; changes: Partial<ShortLinkFields> }
  | { type: 'ShortLinkRemoved'; linkId: string }
  | { type: 'ThemeApplied'; themeId: ThemeId }
  | { type: 'ThemeCustomized'; changes: ThemeChanges }
  | { type: 'ThemeRestored'; theme: ThemeChoice }
  | {
      type: 'PageRestored';
      version: number;
      content: PageContent;
      /** Only the change that followed `version` was taken back. Release 0.2 stored an Undo like this. */
      isUndo?: true;
    }
  /** `version` is the first that the undone action made. */
  | { type: 'ChangeUndone'; version: number; changes: Patch }
  | ({ type: 'ContentImported'; index?: number } & ImportedContent)
  | ({ type: 'PageCopied'; hasChosenTheme: boolean } & ImportedContent)
  | { type: 'PromotionChanged'; name: string; promotion: Promoted; changes: Patch }
  /** `name` is that of the brand kit's workspace, or the template's username. */
  | { type: 'LookApplied'; source: 'brand' | 'template'; name: string; changes: Patch }
  | { type: 'TestStarted'; test: Omit<AbTest, 'id' | 'startedAt'> }
  | { type: 'TestEnded'; kept: Variant }
  | DraftEvent;

/** Where later changes were in the way of taking one back. */
export interface TakenBack {
  /** Blocks that went together with their later edits. */
  replaced?: Path[];
  /** What was changed again, and stayed so. */
  left?: Path[];
  /** What was deleted since, and stayed so. */
  deleted?: Path[];
}

/**
 * A switch without `changes` was stored by release 0.2, and replaced the content as a whole. `replaced` names live edits
 * that gave way. `reason` is the code of the refusal that stopped a due switch.
 */
export type DraftEvent =
  | { type: 'DraftStarted' }
  | { type: 'DraftEdited'; event: PageEvent }
  /** The draft took in the live page's changes, so its conflicts are settled. */
  | { type: 'DraftRebased'; changes: Patch }
  | { type: 'DraftScheduled'; publishAt: string | null; goBackAt: string | null; reason?: string }
  | { type: 'DraftDiscarded' }
  | { type: 'DraftPublished'; goBackAt: string | null; changes?: Patch; replaced?: Path[] }
  | ({ type: 'WentBack'; publishedIn?: number; changes?: Patch } & TakenBack)
  /** Without `publishedIn`, for every draft. */
  | { type: 'WayBackCancelled'; publishedIn?: number; reason?: string };

/** Where a change was made. */
export type Origin = 'app' | 'key' | 'import' | 'auto-sort' | 'cli' | 'demo' | 'schedule' | 'promotion';
