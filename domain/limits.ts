const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  jsonBodyBytes: 64 * KB,
  trackingBodyBytes: 4 * KB,
  urlLength: 4096,
  /** Blocks of every kind. */
  links: 500,
  socialLinks: 50,
  shortLinks: 2000,
  /** All of a page's together, as an import stores them in one event. */
  shortLinkBytes: 768 * KB,
  feeds: 10,
  feedBytes: 10 * MB,
  pageTextBytes: 512 * KB,
  /** For each page, in `editMinutes`. */
  edits: 1000,
  editBytes: 5 * MB,
  editMinutes: 5,
  pictureBytes: 15 * MB,
  pictureMegapixels: 60,
  fileBytes: 25 * MB,
  /** For a page's pictures and files together. */
  pictureQuotaBytes: 100 * MB,
  /** For each member of a page. */
  apiKeys: 20,
  /** Of one page. */
  sharedReports: 100,
  /** Of one account, in a role of its own. A workspace holds as many. */
  pages: 500,
  /** Of one account, in any role. */
  workspaces: 20,
  /** Of one account or workspace, past ones included. */
  promotions: 200,
  promotedBlocks: 20,
  /** At one time. */
  promotionsOnPage: 10,
  /** That one request gives a brand kit or a template. */
  pagesAtOnce: 50,
  /** In one file of people to invite. */
  invitedPeople: 1000,
  invitedPeopleBytes: 1 * MB,
  /** Of one page or workspace, with its open invitations. */
  members: 50,
  /** Drafts of one page that are waiting to go back. */
  pendingReverts: 3,
  importBytes: 10 * MB,
  /** A footer's two texts, and the values that they are expected to replace. */
  blockBodyBytes: 768 * KB,
  /** Of one page, in any state. */
  subscribers: 500_000,
  /** Of one page, spam included. */
  messages: 20_000,
  /** Of one page, and not yet sent. */
  mailingDrafts: 50,
  /** Of one page. */
  webhooks: 5,
  /** Counted for one page, from one network in one day. */
  dailyVisitorsFromNetwork: 5000,
  dailyReportsFromNetwork: 30_000,
  bannedHosts: 500_000,
  hostListBytes: 15 * MB,
  /** Of the operator's terms, and of their privacy text. */
  siteTextLength: 50_000,
  /** Of a report's details, and of the reason for a block. */
  reasonLength: 2000,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes >= 10 * 1024 * MB) return `${Math.round(bytes / 1024 / MB)} GB`;
  return bytes >= MB ? `${Math.round(bytes / MB)} MB` : `${Math.round(bytes / KB)} KB`;
}

export const jsonBytes = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;
