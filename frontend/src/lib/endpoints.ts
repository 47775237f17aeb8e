import type { Tag } from './api';
import { generatedApi } from './endpoints.generated';

type Generated = typeof generatedApi.endpoints;
type NameOf<Kind> = { [Name in keyof Generated]: Generated[Name] extends Kind ? Name : never }[keyof Generated];
type Query = NameOf<{ useQuery: unknown }>;
type Mutation = NameOf<{ useMutation: unknown }>;

const OPERATOR_LISTS: Query[] = [
  'directoryFindAccounts',
  'directoryFindPages',
  'directoryFindLinks',
  'directoryAudit',
  'reportQueueList',
  'hostBansList',
  'jobsList',
  'mailConsoleList',
];
const DOMAIN_CHANGES: Mutation[] = ['domainsClaim', 'domainsCheck', 'domainsRemove'];
const NOTE_CHANGES: Mutation[] = ['notesAdd', 'notesUpdate', 'notesRemove'];
const MEMBER_CHANGES: Mutation[] = [
  'membersSetRole',
  'membersRemove',
  'membersHandOver',
  'peopleSetRole',
  'peopleRemove',
  'joiningLeave',
  'workspacesRemovePage',
  'workspacesDissolve',
];

const PROVIDED_BY: Record<Tag, Query[]> = {
  // An edit can change a report's link titles and time zone, and which uploads are on the page.
  page: [
    'pageGet',
    'draftGet',
    'autoSortPropose',
    'abTestsList',
    'analyticsReport',
    'analyticsForClient',
    'explainChange',
    'explainEdits',
    'picturesList',
    'shortLinksList',
    'linkChecksList',
  ],
  // Clicks are apart from the page, which would otherwise be fetched again for every second of traffic.
  traffic: ['pageClicks', 'analyticsSummary', 'analyticsReport', 'eventsLatest', 'abTestsList'],
  keys: ['apiKeysList'],
  myPages: ['myPagesList', 'overview'],
  team: ['membersList', 'invitationsList', 'peopleList', 'peopleInvited', 'joiningShow'],
  shares: ['sharedReportsList'],
  security: ['authMethods', 'identitiesSecurity', 'devicesList', 'appsList'],
  domain: ['domainsShow'],
  webhooks: ['webhooksList'],
  reportMail: ['reportMailShow'],
  alerts: ['alertsShow'],
  explanation: ['explainChange'],
  uploads: ['picturesList'],
  subscribers: ['subscribersList', 'subscribersSummary'],
  mailings: ['mailingsList'],
  messages: ['messagesList', 'messagesSummary'],
  payments: ['paymentsStripeState', 'ordersList'],
  admin: [...OPERATOR_LISTS, 'siteState', 'siteTexts', 'backupsState'],
  site: ['siteInfo'],
  workspaces: ['workspacesList'],
  brand: ['brandShow'],
  promotions: ['promotionsList'],
};

const INVALIDATED_BY: Partial<Record<Tag, Mutation[]>> = {
  page: [
    ...DOMAIN_CHANGES,
    'paymentsSetTips',
    'paymentsConnect',
    'paymentsDisconnect',
    'shortLinksAdd',
    'shortLinksUpdate',
    'shortLinksRemove',
    'shortLinksImport',
    'linkChecksCheckNow',
    'linkChecksMark',
  ],
  keys: ['apiKeysCreate', 'apiKeysRevoke'],
  myPages: [...MEMBER_CHANGES, 'accountDeletePage', 'brandApply', 'brandUndo'],
  team: [...MEMBER_CHANGES, 'invitationsCreate', 'invitationsWithdraw', 'peopleInvite', 'peopleWithdraw'],
  shares: ['sharedReportsCreate', 'sharedReportsRevoke'],
  security: [
    'recoveryChangePassword',
    'emailChange',
    'identitiesLink',
    'identitiesUnlink',
    'identitiesRemovePassword',
    'passkeysAdd',
    'passkeysRename',
    'passkeysRemove',
    'factorsVerify',
    'factorsRenew',
    'factorsRemove',
    'devicesEnd',
    'devicesEndOthers',
    'appsRevoke',
  ],
  domain: DOMAIN_CHANGES,
  webhooks: ['webhooksCreate', 'webhooksDelete', 'webhooksTest'],
  reportMail: ['reportMailSet'],
  alerts: ['alertsSet'],
  traffic: NOTE_CHANGES,
  explanation: NOTE_CHANGES,
  uploads: ['picturesUpload', 'filesUpload'],
  subscribers: ['subscribersDelete', 'subscribersImport'],
  mailings: ['mailingsCreate', 'mailingsUpdate', 'mailingsSend', 'mailingsCancel', 'mailingsDelete'],
  messages: ['messagesMark', 'messagesDelete'],
  payments: ['paymentsConnect', 'paymentsDisconnect', 'ordersDelete'],
  admin: [
    'hostBansBan',
    'hostBansLift',
    'jobsRetry',
    'mailConsoleStop',
    'reportQueueDismiss',
    'siteStateSetTexts',
    'backupsStart',
    'communityInvitePeople',
  ],
  site: ['communitySetLogo', 'communityRemoveLogo'],
  workspaces: ['workspacesRename', 'workspacesDissolve', 'peopleRemove'],
  brand: ['brandSet', 'brandSetLogo', 'brandRemoveLogo'],
  promotions: ['promotionsCreate', 'promotionsUpdate', 'promotionsWithdraw', 'promotionsForget'],
};

const enhance = (name: string, options: object) => generatedApi.enhanceEndpoints({ endpoints: { [name]: options } });
const tagsIn = (table: Record<string, string[]>, name: string) =>
  Object.keys(table).filter((tag) => table[tag]?.includes(name));

for (const name of Object.keys(generatedApi.endpoints))
  enhance(name, { providesTags: tagsIn(PROVIDED_BY, name), invalidatesTags: tagsIn(INVALIDATED_BY, name) });
// A mailing is read once, as its editor opens, so it must be the present one.
for (const name of [...OPERATOR_LISTS, 'mailingsShow']) enhance(name, { keepUnusedDataFor: 0 });

/** The API's routes, as "npm run generate" derives them from the controllers, with their cache tags. */
export const endpoints = generatedApi.enhanceEndpoints({
  endpoints: {
    accountDelete: { invalidatesTags: (_result, error) => (error?.code === 'pages_changed' ? ['myPages'] : []) },
    statisticsErase: { invalidatesTags: (_result, error) => (error ? [] : ['traffic', 'page']) },
  },
});

/** For a query that asks again each time its screen opens. */
export const FRESH = { refetchOnMountOrArgChange: true };
