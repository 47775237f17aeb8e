import type { AbTest, PastAbTest } from '../ab-tests/ab-test';
import type { Promoted } from '../agency/promotion';
import type { Block, KindName } from '../blocks/block';
import type { Message } from '../messages/message';
import type { Payments } from '../payments/payments';
import type { ShortLink } from '../short-links/short-link';
import type { ThemeChoice } from '../theme/theme-choice';
import type { Dated, LinkList } from './link-list';
import type { PageFields } from './page-fields';
import type { Profile } from './profile';
import type { SocialLink } from './social-link';
import type { DailySpan } from './visitor-id';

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
  blockReason: string;
  /** The operator vouches for its links to search engines. */
  isTrusted: boolean;
  isPublished: boolean;
  hasBeenPublished: boolean;
  theme: ThemeChoice;
  /** Tells a creator who picked the default theme from one who has yet to look. */
  hasChosenTheme: boolean;
  blocks: LinkList<Block>;
  socialLinks: LinkList<SocialLink>;
  /** Oldest first. */
  shortLinks: ShortLink[];
  /** Ids of removed blocks, so that a late retry of an addition cannot bring one back. */
  retiredIds: string[];
  /** When the links were last put in order, by hand or not. */
  reorderedAt: string | null;
  /** Oldest first, each with the time at which it was given up. */
  formerUsernames: { key: string; until: string }[];
  draft: Draft | null;
  /** Whether the last draft that ended went live, and was not discarded. */
  wasDraftPublished: boolean;
  /** Oldest draft first. */
  reverts: Revert[];
  promotions: Promoted[];
  /** What the latest switch could not do as planned, with the version that recorded it. */
  switchNotice: { version: number; text: Message } | null;
  test: AbTest | null;
  /** Newest first. */
  pastTests: PastAbTest[];
  /** Of every block that it has ever had, as subscribers, messages and orders outlive theirs. */
  usedKinds: KindName[];
  payments: Payments;
  /** When `visitorId` has been `daily`, oldest first. */
  dailySpans: DailySpan[];
  createdAt: string;
  updatedAt: string;
}

export interface Draft {
  edition: Edition;
  /** The live content that it grew out of. What differs from this is the draft's changes. */
  base: PageContent;
  /** The version that began it, which tells it from the page's earlier drafts. */
  startedIn: number;
  /** How often the live content has changed since. */
  liveChanges: number;
  publishAt: string | null;
  goBackAt: string | null;
}

/** A published draft whose changes are to be taken back. */
export interface Revert {
  /** The version that published the draft. */
  publishedIn: number;
  publishedAt: string;
  at: string;
  before: PageContent;
  after: PageContent;
  /** The draft put the page up, so going back takes it down. */
  unpublishes: boolean;
}

/** What a version or a draft holds of a page. The address, publishing and the settings are not part of it. */
export interface PageContent extends PageFields {
  pictureId: string | null;
  theme: ThemeChoice;
  blocks: Dated<Block>[];
  socialLinks: Dated<SocialLink>[];
}

export type ListName = 'blocks' | 'socialLinks';

export type ImportedProfile = Partial<Omit<PageContent, ListName>>;

/** What one import adds, after the blocks that the page has. */
export interface ImportedContent {
  profile: ImportedProfile;
  blocks: Block[];
  socialLinks: SocialLink[];
}

/** A page's content, with what editing it takes. A page has a live one, and may have a draft. */
export type Edition = Omit<PageContent, ListName> & Pick<Page, ListName | 'retiredIds' | 'hasChosenTheme'>;
