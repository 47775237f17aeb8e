import type { Role } from '../access/roles';
import type { PublicView } from '../page/public-view';
import type { ProjectionStatus } from './health';
import type { PageState } from './my-pages';

/** How many rows each of the console's lists gives at once. */
export const ADMIN_PAGE_SIZE = 20;

export const ACCOUNT_ACTIONS = [
  'block',
  'unblock',
  'confirm',
  'resetLink',
  'setEmail',
  'removeFactor',
  'addPage',
  'delete',
] as const;
export const PAGE_ACTIONS = [
  'block',
  'unblock',
  'badge',
  'unbadge',
  'trust',
  'distrust',
  'addDomain',
  'removeDomain',
  'setMember',
  'delete',
] as const;
export type AccountAction = (typeof ACCOUNT_ACTIONS)[number];
export type PageAction = (typeof PAGE_ACTIONS)[number];

/** What some actions take. */
export interface ActionFields {
  reason?: string;
  email?: string;
  username?: string;
  host?: string;
  role?: Role | 'none';
}

export interface ActionResult {
  /** A link for choosing a password, unless it was mailed. */
  link?: string;
  pageId?: string;
}

export interface Listing<Item> {
  items: Item[];
  total: number;
}

export interface AccountRow {
  id: string;
  name: string;
  createdAt: string;
  isConfirmed: boolean;
  isOperator: boolean;
  hasFactor: boolean;
  /** Null unless it is blocked. */
  blockReason: string | null;
  pages: { id: string; username: string; role: Role }[];
}

export interface PageRow {
  id: string;
  username: string;
  displayName: string;
  url: string;
  state: PageState;
  blockReason: string;
  isVerified: boolean;
  isTrusted: boolean;
  domain: string | null;
  createdAt: string;
  members: { id: string; name: string; role: Role }[];
}

export interface LinkingPage {
  page: PageRow;
  addresses: string[];
  firstLinkedAt: string;
  linksNow: boolean;
  /** From while its links led there. */
  clicks: number;
}

export const REPORT_REASONS = ['phishing', 'spam', 'illegal', 'other'] as const;

export interface AbuseReportRow {
  id: string;
  page: PageRow;
  reason: string;
  details: string;
  reportedAt: string;
  /** It was a draft behind its private link. */
  ofDraft: boolean;
  hasChanged: boolean;
  /** Then `page` has only its id and the names that were reported. */
  isDeleted: boolean;
  /** The page that has the deleted one's username now. */
  successor?: PageRow;
  isOpen: boolean;
}

export interface ReportedPage {
  view: PublicView;
  /** Where it led. */
  links: { title: string; url: string; hosts: string[] }[];
}

export interface AuditRow {
  id: string;
  at: string;
  /** Null for the command line. */
  operator: string | null;
  action: string;
  /** The account or page. */
  subject: string | null;
  detail: string | null;
}

export interface BanResult {
  added: number;
  known: number;
  /** Lines without a host, and the first few of them. */
  skipped: number;
  examples: string[];
}

export interface ReplayView {
  state: 'running' | 'done' | 'failed';
  startedAt: string;
  events: number;
  /** Zero where the log cannot tell. */
  total: number;
  error: string | null;
}

/** In bytes. `free` is that of the database's file system, or 0 where a hosted database does not say. */
export interface DiskUse {
  events: number;
  readModels: number;
  uploads: number;
  other: number;
  free: number;
}

export interface SiteState {
  accounts: number;
  pages: number;
  domains: number;
  openReports: number;
  projections: ProjectionStatus[];
  /** In bytes. Events in EventStoreDB are not included. */
  disk: DiskUse;
  isDiskFull: boolean;
  replay: ReplayView | null;
}

export interface JobCounts {
  name: string;
  /** Running, due, or due later. */
  waiting: number;
  /** Given up in the last week. */
  failed: number;
  /** The age of the oldest that is due or has had a failure. */
  oldestMs: number;
}

export interface JobRow {
  id: string;
  name: string;
  /** Whose it is, if it is an account's. */
  account: string | null;
  createdAt: string;
  failures: number;
  reason: string;
  /** Null once it has been given up. */
  nextAttemptAt: string | null;
  canRetry: boolean;
}

export interface JobListing extends Listing<JobRow> {
  counts: JobCounts[];
  /** Why changes to pages are not being turned into jobs, if they are not. */
  holdUp?: string;
}
