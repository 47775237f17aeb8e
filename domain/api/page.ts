import type { AbTest } from '../ab-tests/ab-test';
import type { Block, KindName } from '../blocks/block';
import type { Link } from '../page/link';
import type { Dated } from '../page/link-list';
import type { PageFields } from '../page/page-fields';
import type { PageSettings } from '../page/page-settings';
import type { SocialLink } from '../page/social-link';
import type { Draft, Revert } from '../page/state';
import type { Payments } from '../payments/payments';
import type { ThemeChoice } from '../theme/theme-choice';

export type Listed<Item> = Dated<Item> & { order: number; clicks: number };
export type LinkView = Listed<Link>;
export type BlockView = Listed<Block>;
export type SocialLinkView = Listed<SocialLink>;

/** With `true`, a request reads or edits the page's draft. */
export const DRAFT_HEADER = 'linkfold-draft';

export type DraftPlan = Pick<Draft, 'publishAt' | 'goBackAt' | 'liveChanges'>;

export type RevertPlan = Pick<Revert, 'publishedIn' | 'publishedAt' | 'at'>;

/** One conflict, in words. */
export interface Difference {
  /** Like "The title of “Shop”". */
  name: string;
  mine: string;
  theirs: string;
  /** Each of the two is then a picture's id, or empty. */
  isPicture?: boolean;
}

/** Something that both the draft and the live page have changed. */
export interface DraftConflict extends Omit<Difference, 'mine' | 'theirs'> {
  id: string;
  /** The draft's version, in words. */
  draft: string;
  /** The live page's version, in words. */
  live: string;
}

export interface DraftView extends DraftPlan {
  /** Shows the draft to anyone who has it, until the draft is published or discarded, or a member loses access. */
  previewUrl: string;
  /** What both the draft and the live page have changed. */
  conflicts: DraftConflict[];
  /** Why it cannot go live as things stand, if it cannot. */
  obstacle: string | null;
}

/** A page as its owner sees it. */
export interface PageView extends PageFields {
  id: string;
  /** The number of events in the page's history. */
  version: number;
  /** Its public address. */
  url: string;
  /** The address of the installation. */
  siteUrl: string;
  /** The origin of its own domain, once that is verified. */
  ownOrigin?: string;
  /** Only while the operator has it blocked. Empty if they gave no reason. */
  blockReason?: string;
  /** Those of its links' hosts that the operator has banned, if any. Visitors do not get such links. */
  bannedHosts?: string[];
  username: string;
  pictureId: string | null;
  profilePicture: string | null;
  isVerified: boolean;
  /** Made by `linkfold demo`, with an invented history. */
  isSample: boolean;
  isPublished: boolean;
  timeZone: string;
  settings: PageSettings;
  theme: ThemeChoice;
  /** Whether a theme was ever applied, the default one included. */
  hasChosenTheme: boolean;
  blocks: BlockView[];
  /** The links and headings among the blocks. */
  links: LinkView[];
  socialLinks: SocialLinkView[];
  draft: DraftPlan | null;
  /** Whether the last draft that ended went live, and was not discarded. */
  wasDraftPublished: boolean;
  /** When the first of `reverts` is due. */
  goBackAt: string | null;
  /** The published drafts whose changes are to be taken back. */
  reverts: RevertPlan[];
  /** What the latest switch could not do as planned. */
  switchNotice: { version: number; text: string } | null;
  /** The A/B test that is running. */
  test: AbTest | null;
  hasHadSignup: boolean;
  hasShortLinks: boolean;
  /** Of every block that it has ever had, or has in its draft. */
  usedKinds: KindName[];
  /** The blocks that a promotion has put here, and can change or withdraw. */
  promotedIds: string[];
  payments: Payments;
  createdAt: string;
  updatedAt: string;
}

export interface UndoneView extends PageView {
  /** Says which later changes stood in the way, if any did. */
  notice?: string;
}

/** What a site says of itself. Whatever it leaves out is empty. */
export type LinkDetails = Pick<Link, 'title' | 'description' | 'thumbnailId'>;

export interface TargetClicks {
  /** A link's or block's, or a part's, like `single:spotify`. */
  id: string;
  clicks: number;
}
