import type { Role } from '../access/roles';

/** Names the page that a request acts on. Without it, that is the account's first page. */
export const PAGE_HEADER = 'linkfold-page';

export type PageState = 'draft' | 'published' | 'blocked';

/** One of the pages that an account is a member of. */
export interface PageSummary {
  id: string;
  username: string;
  displayName: string;
  profilePicture: string | null;
  state: PageState;
  role: Role;
  /** Null if you are here only through the page's workspace. */
  ownRole: Role | null;
  workspaceId: string | null;
  /** Then the page is deleted with the account, which cannot leave it. */
  isOnlyOwner: boolean;
  memberCount: number;
}

export const OVERVIEW_RANGES = ['week', 'month', 'quarter'] as const;
export type OverviewRange = (typeof OVERVIEW_RANGES)[number];

/** The figures are those of the page's own report for the same range. */
export interface OverviewRow extends PageSummary {
  views: number;
  clicks: number;
  /** In the period before, up to the same time of day. */
  previousViews: number;
  /** The change in views since then, in percent. Null if there were none. */
  trend: number | null;
  /** Oldest first, ending today. */
  dailyViews: number[];
  attention: Attention;
}

/** What someone should look at. Each is given only to a role that can see it on the page itself. */
export interface Attention {
  brokenLinks: number;
  unreadMessages: number;
  isDomainFailing: boolean;
}
