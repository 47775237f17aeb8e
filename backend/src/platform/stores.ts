import type { ClientSession, Db, Document, IndexDescription } from 'mongodb';
import pLimit from 'p-limit';

export type Owner = 'account' | 'page' | 'workspace';

interface Store {
  /** The fields that name a document's owners. It is erased with any of them. Without any, it is the site's. */
  owners?: Partial<Record<Owner, string>>;
  /** Fields that a download leaves out. The site's stores are never downloaded. */
  secret?: string[];
  /** Which documents a backup holds, if not all. */
  backUp?: Document | false;
  /** Too large to back up from one snapshot. */
  isLarge?: true;
  indexes?: IndexDescription[];
}

const listOf = <Name extends string>(stores: Record<Name, Store>) => stores;
const OF_A_MEMBER = { account: 'accountId', page: 'pageId' };
/** Of an account or of a workspace. */
const OF_A_HOLDER = { account: 'holderId', workspace: 'holderId' };
const EXPIRY = { key: { expiresAt: 1 }, expireAfterSeconds: 0 };

/** Every collection outside the log and the read models. Backup, restore, download and erasure walk this list. */
export const STORES = listOf({
  accounts: {
    owners: { account: '_id' },
    secret: ['passwordHash'],
    indexes: [
      { key: { emailKey: 1 }, name: 'email', unique: true, sparse: true },
      { key: { phone: 1 }, unique: true, sparse: true },
      { key: { isOperator: 1 }, sparse: true },
    ],
  },
  /** Passkeys, authenticator apps, and identities at providers and in wallets. */
  credentials: {
    owners: { account: 'accountId' },
    secret: ['sealedSecret', 'recoveryHashes'],
    indexes: [{ key: { accountId: 1 } }, { key: { type: 1, key: 1 }, unique: true }],
  },
  tickets: {
    owners: { account: 'accountId' },
    secret: ['_id', 'sealed'],
    backUp: false,
    indexes: [{ key: { accountId: 1 }, sparse: true }, EXPIRY],
  },
  /** Counts of guesses, under keyed hashes, in the format of rate-limiter-flexible. */
  attempts: {
    backUp: false,
    indexes: [
      { key: { key: 1 }, unique: true },
      { key: { expire: 1 }, expireAfterSeconds: 0 },
    ],
  },
  sessions: { owners: { account: 'accountId' }, indexes: [{ key: { accountId: 1 } }, EXPIRY] },
  accountLinks: {
    owners: { account: 'accountId' },
    secret: ['_id'],
    // Any other link can be asked for again, and must not come back once it is used.
    backUp: { isWelcome: true },
    indexes: [{ key: { accountId: 1 } }, EXPIRY],
  },
  memberships: {
    owners: OF_A_MEMBER,
    indexes: [
      { key: { accountId: 1, joinedAt: 1 } },
      { key: { pageId: 1 } },
      { key: { workspaceId: 1 }, sparse: true },
    ],
  },
  /** Each is to a page or to a workspace. */
  invitations: {
    owners: { ...OF_A_MEMBER, workspace: 'workspaceId' },
    indexes: [{ key: { accountId: 1 } }, { key: { pageId: 1 } }, { key: { workspaceId: 1 }, sparse: true }, EXPIRY],
  },
  workspaces: { owners: { workspace: '_id' } },
  workspaceMembers: {
    owners: { account: 'accountId', workspace: 'workspaceId' },
    indexes: [{ key: { accountId: 1 } }, { key: { workspaceId: 1 } }],
  },
  promotions: { owners: OF_A_HOLDER, secret: ['share'], indexes: [{ key: { holderId: 1, createdAt: -1 } }] },
  /** A promotion's state on each of its pages. */
  placements: {
    owners: { ...OF_A_HOLDER, page: 'pageId' },
    indexes: [
      { key: { promotionId: 1 } },
      { key: { holderId: 1 } },
      { key: { pageId: 1 } },
      { key: { dueAt: 1 }, sparse: true },
    ],
  },
  apiKeys: {
    owners: OF_A_MEMBER,
    secret: ['hash'],
    indexes: [{ key: { hash: 1 }, unique: true }, { key: { accountId: 1 } }, { key: { pageId: 1 } }],
  },
  connectedApps: { owners: OF_A_MEMBER, indexes: [{ key: { accountId: 1 } }, { key: { pageId: 1 } }, EXPIRY] },
  /** The OAuth server's clients, requests, codes and tokens. Each is of use only while its connected app exists. */
  oauthRecords: { indexes: [{ key: { grantId: 1 }, sparse: true }, EXPIRY] },
  sharedReports: { owners: OF_A_MEMBER, indexes: [{ key: { pageId: 1 } }, { key: { accountId: 1 } }] },
  /** How many views and clicks were refused as a flood, for each page and quarter of an hour. */
  leftOutTraffic: { owners: { page: 'pageId' }, indexes: [{ key: { pageId: 1, at: 1 } }] },
  chartNotes: { owners: { page: 'pageId' }, indexes: [{ key: { pageId: 1, day: 1 } }] },
  alertSettings: { owners: { page: '_id' } },
  // After a restore, no page is watched until it has a visit.
  alertStates: { owners: { page: '_id' }, backUp: false, indexes: [{ key: { lookAgainAt: 1 }, sparse: true }] },
  /** Since when pages have been watched without a break. */
  alertRuns: { backUp: false },
  reportMails: {
    owners: OF_A_MEMBER,
    indexes: [{ key: { dueAt: 1 } }, { key: { pageId: 1 } }, { key: { accountId: 1 } }],
  },
  webhooks: {
    owners: { page: 'pageId' },
    secret: ['sealedSecret'],
    indexes: [{ key: { pageId: 1 } }],
  },
  webhookDeliveries: {
    owners: { page: 'pageId' },
    indexes: [{ key: { webhookId: 1, createdAt: -1 } }, { key: { pageId: 1 } }, EXPIRY],
  },
  domains: {
    owners: { page: '_id' },
    indexes: [{ key: { verifiedKey: 1 }, unique: true, sparse: true }, { key: { checkAt: 1 }, sparse: true }, EXPIRY],
  },
  /** They are the site's, so that evidence outlives its page. */
  abuseReports: {
    indexes: [{ key: { isOpen: 1, reportedAt: 1 } }, { key: { pageId: 1 } }, { key: { uploadIds: 1 } }, EXPIRY],
  },
  /** Usernames of blocked pages, which stay taken after such a page is renamed or erased. */
  blockedNames: { indexes: [{ key: { pageId: 1 } }] },
  /** How often the private link to a page's drafts has been replaced. */
  draftLinks: { owners: { page: '_id' } },
  /** It names accounts and pages by id alone, so it can outlive them. */
  audit: { indexes: [{ key: { at: -1 } }, { key: { pageId: 1, at: -1 } }] },
  bannedHosts: { isLarge: true, indexes: [{ key: { at: -1, _id: 1 } }] },
  signUpInvitations: { indexes: [EXPIRY] },
  siteTexts: {},
  /** The site's name, logo, colour and the like. */
  siteBrand: {},
  /** How the scheduled backups have gone. */
  backupRuns: { backUp: false },
  /** Which page each person of another site was given, under a hash. It outlives the page, so that none comes back. */
  movedPeople: {},
  /** What pages were called at the site that they moved in from, where that cannot be their username here. */
  formerHandles: { owners: { page: 'pageId' }, indexes: [{ key: { pageId: 1 } }] },
  /** A restore sends nothing again. */
  jobs: {
    owners: OF_A_MEMBER,
    secret: ['data', 'claim', 'error'],
    backUp: false,
    indexes: [
      { key: { group: 1, dueAt: 1 } },
      { key: { pageId: 1 }, sparse: true },
      { key: { accountId: 1 }, sparse: true },
      EXPIRY,
    ],
  },
  replays: { backUp: false },
  usernames: {
    owners: { page: 'pageId' },
    // A restore takes them from the events, which the claims may have been ahead of.
    backUp: false,
    indexes: [{ key: { pageId: 1 } }, { key: { 'pending.id': 1 }, sparse: true }],
  },
  'pictures.files': {
    owners: { page: 'metadata.pageId' },
    // Not secret, but the download has each picture as a file.
    secret: ['metadata.small'],
    isLarge: true,
    indexes: [
      { key: { 'metadata.pageId': 1 } },
      { key: { 'metadata.usedAt': 1, uploadDate: 1 } },
      { key: { 'metadata.isFreed': 1 }, sparse: true },
    ],
  },
  /** Each belongs to its file. */
  'pictures.chunks': { isLarge: true, indexes: [{ key: { files_id: 1, n: 1 }, unique: true }] },
  /** Copies of what is public elsewhere, which all pages share. */
  feeds: { backUp: false, indexes: [EXPIRY] },
  feedPictures: { isLarge: true, indexes: [EXPIRY] },
  feedSubscriptions: { owners: { page: 'pageId' }, indexes: [{ key: { pageId: 1 } }] },
  feedItems: {
    owners: { page: 'pageId' },
    isLarge: true,
    indexes: [{ key: { pageId: 1, id: 1 } }, { key: { subscriptionId: 1, shownUntil: 1 } }, { key: { pictureId: 1 } }],
  },
  linkChecks: { owners: { page: 'pageId' }, isLarge: true, indexes: [{ key: { pageId: 1, dueAt: 1 } }] },
  /** When the link checker may next call each host. */
  hostTurns: { backUp: false, indexes: [EXPIRY] },
  subscribers: {
    owners: { page: 'pageId' },
    secret: ['nonce', 'visit', 'rejoining.visit'],
    isLarge: true,
    indexes: [
      { key: { listId: 1 }, sparse: true },
      // Listing, searching and counting read this index alone.
      { key: { pageId: 1, consentedAt: -1, status: 1, source: 1, searchKey: 1 } },
      { key: { status: 1, pageId: 1, _id: 1 } },
      { key: { formerIds: 1 }, sparse: true },
      EXPIRY,
    ],
  },
  suppressions: { owners: { page: 'pageId' }, isLarge: true, indexes: [{ key: { pageId: 1 } }] },
  mailings: {
    owners: { page: 'pageId' },
    secret: ['letter'],
    indexes: [{ key: { pageId: 1, createdAt: -1 } }, { key: { sendAt: -1 }, sparse: true }],
  },
  /** How much of today's allowance has been used, and when the next mail of a mailing may go. */
  mailCounts: { backUp: false, indexes: [EXPIRY] },
  messages: {
    owners: { page: 'pageId' },
    isLarge: true,
    indexes: [{ key: { pageId: 1, status: 1, receivedAt: -1 } }, { key: { pageId: 1, receivedAt: -1 } }, EXPIRY],
  },
  orders: {
    owners: { page: 'pageId' },
    secret: ['sealedKey', 'visit'],
    isLarge: true,
    indexes: [
      { key: { pageId: 1, createdAt: -1 } },
      { key: { paymentId: 1 }, sparse: true },
      { key: { checkAt: 1 }, sparse: true },
    ],
  },
  stripeAccounts: { owners: { page: '_id' }, secret: ['sealedKey', 'webhook'] },
  /** Hashes of the mailboxes that a sign-up form has written to today. */
  signupMails: { backUp: false, indexes: [EXPIRY] },
  // A daily salt must not outlive its day, even in a backup.
  secrets: { backUp: { expiresAt: { $exists: false } }, indexes: [EXPIRY] },
  erasures: { indexes: [{ key: { isPending: 1 }, sparse: true }] },
  // A restore numbers each stream from 1 again, and a backup has no events from before a cut-off.
  trafficCutoffs: { owners: { page: '_id' }, backUp: false, indexes: [{ key: { isPending: 1 }, sparse: true }] },
  installation: { backUp: false },
});

export type StoreName = keyof typeof STORES;
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

export interface StoredDocument {
  collection: StoreName;
  document: Document;
}

export const storeIn = <Stored extends Document>(db: Db, name: StoreName) => db.collection<Stored>(name);

export async function createIndexes(db: Db): Promise<void> {
  // Asking for the index that every collection has creates one that needs no other.
  const create = (name: StoreName) => storeIn(db, name).createIndexes(STORES[name].indexes ?? [{ key: { _id: 1 } }]);
  // All at once would open and authenticate a connection for each.
  await pLimit(3).map(STORE_NAMES, create);
}

export const storesOwnedBy = (...owners: Owner[]) =>
  STORE_NAMES.filter((name) => owners.every((owner) => STORES[name].owners?.[owner]));

export async function deleteOwnedBy(db: Db, owner: Owner, ids: string[], session?: ClientSession): Promise<void> {
  for (const name of STORE_NAMES) {
    const field = STORES[name].owners?.[owner];
    if (field) await storeIn(db, name).deleteMany({ [field]: { $in: ids } }, { session });
  }
}
