import type { Aspect, Goal } from '../ab-tests/ab-test';
import type { Look } from '../agency/apply-look';
import type { Promoted } from '../agency/promotion';
import type { Payments } from '../payments/payments';
import type { Variant } from '../traffic/events';
import type { LinkInput } from './link';
import type { PageFields } from './page-fields';
import type { NewSocialLink, SocialLinkChanges } from './social-link';
import type { ImportedContent, ListName, Page } from './state';
import type { VisitorId } from './visitor-id';

/** Values that `decide` still has to check. */
type Unchecked = Record<string, unknown>;

/** The values that a form started from. A change that would overwrite another is merged with it, or refused. */
export type Expected = Unchecked;

export interface PageChanges extends Partial<PageFields> {
  username?: string;
  timeZone?: string;
  isPublished?: boolean;
  settings?: Unchecked;
}

/** `links` is the links and headings among the blocks. */
export type ItemList = ListName | 'links';

/** Whose version to keep, by the id of each conflict between a draft and the live page. */
export type Choices = Record<string, 'draft' | 'live'>;

export type DraftCommand =
  /**
   * With `past`, it begins as that state, and so does a draft that has begun. With `pastBase` too, it takes only what
   * differs between the two.
   */
  | { type: 'StartDraft'; past?: Page; pastBase?: Page }
  /**
   * Times are on the clocks of the page's zone, or have an offset. Without `at`, it is now. With `choices`, every
   * conflict needs one.
   */
  | { type: 'PublishDraft'; at?: string; until?: string; choices?: Choices }
  | { type: 'UnscheduleDraft' }
  | { type: 'DiscardDraft' }
  | { type: 'CancelRevert'; publishedIn?: number }
  /** Does only what every command does first: record a switch that is due. */
  | { type: 'FollowSchedule' };

/** No creator can send these. */
export type OperatorCommand =
  | { type: 'SetVerified'; isVerified: boolean }
  | { type: 'SetTrusted'; isTrusted: boolean }
  | { type: 'SetBlocked'; isBlocked: boolean; reason?: string };

/** The server fills these in from what it has read. */
export type PreparedCommand =
  /** Its sender checks the values, and that an owner has just signed in. */
  | { type: 'SetPayments'; changes: Partial<Payments> }
  | { type: 'CopyPage'; source: Page }
  | { type: 'Promote'; name: string; promotion: Promoted }
  | { type: 'ApplyLook'; look: Look }
  | { type: 'RestoreVersion'; past: Page }
  | { type: 'Undo'; before: Page; after: Page }
  | { type: 'Import'; content: ImportedContent; basedOnVersion: number; beforeId?: string }
  | { type: 'SortLinks'; linkIds: string[]; basedOnVersion: number };

export type TestCommand =
  | { type: 'StartTest'; blockId: string; aspect: Aspect; b: unknown; goal?: Goal }
  | { type: 'EndTest'; testId: number; kept: Variant };

export type ShortLinkCommand =
  | { type: 'AddShortLinks'; links: ({ id: string; slug: string } & Unchecked)[] }
  | { type: 'UpdateShortLink'; linkId: string; changes: Unchecked }
  | { type: 'RemoveShortLink'; linkId: string };

export type PageCommand =
  | ShortLinkCommand
  | TestCommand
  | OperatorCommand
  | PreparedCommand
  | DraftCommand
  | {
      type: 'CreatePage';
      ownerId: string;
      username: string;
      displayName: string;
      timeZone: string;
      isSample?: boolean;
      visitorId?: VisitorId;
      language?: string;
    }
  | { type: 'UpdatePage'; changes: PageChanges; expected?: Expected }
  | { type: 'ChangePicture'; pictureId: string | null }
  /** It goes above the block with `beforeId`, or last if there is none. */
  | { type: 'AddBlock'; block: Unchecked; beforeId?: string }
  | { type: 'UpdateBlock'; blockId: string; changes: Unchecked; expected?: Expected }
  /** `groupIds` moves links: each link's id with its new group's, or null. */
  | { type: 'ArrangeBlocks'; blockIds: string[]; groupIds?: Unchecked }
  | { type: 'UpdateLink'; linkId: string; changes: LinkInput; expected?: Expected }
  | { type: 'AddSocialLink'; link: NewSocialLink }
  | { type: 'UpdateSocialLink'; linkId: string; changes: SocialLinkChanges; expected?: Expected }
  | { type: 'RemoveItem'; list: ItemList; linkId: string }
  | { type: 'RestoreItem'; list: ItemList; linkId: string }
  | { type: 'ReorderLinks'; list: 'links' | 'socialLinks'; linkIds: string[] }
  | { type: 'ApplyTheme'; themeId: string }
  | { type: 'CustomizeTheme'; changes: Unchecked; expected?: Expected }
  | { type: 'RestoreTheme'; themeId: string; customSettings: Unchecked };
