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
];
const DOMAIN_CHANGES: Mutation[] = ['domainsClaim', 'domainsCheck', 'domainsRemove'];
const MEMBER_CHANGES: Mutation[] = ['membersSetRole', 'membersRemove', 'membersHandOver'];

const PROVIDED_BY: Record<Tag, Query[]> = {
  // An edit can change a report's link titles and time zone, and which uploads are on the page.
  Page: ['pageGet', 'draftGet', 'autoSortPropose', 'abTestsList', 'analyticsReport', 'picturesList'],
  // Clicks are apart from the page, which would otherwise be fetched again for every second of traffic.
  Traffic: ['pageClicks', 'analyticsSummary', 'analyticsReport', 'eventsLatest', 'abTestsList'],
  Keys: ['apiKeysList'],
  MyPages: ['myPagesList', 'overview'],
  Team: ['membersList', 'invitationsList'],
  Shares: ['sharedReportsList'],
  Security: ['authMethods', 'identitiesSecurity', 'devicesList', 'appsList'],
  Domain: ['domainsShow'],
  Webhooks: ['webhooksList'],
  ReportMail: ['reportMailShow'],
  Uploads: ['picturesList'],
  Subscribers: ['subscribersList', 'subscribersSummary'],
  Admin: [...OPERATOR_LISTS, 'siteState', 'siteTexts'],
};

const INVALIDATED_BY: Partial<Record<Tag, Mutation[]>> = {
  Page: DOMAIN_CHANGES,
  Keys: ['apiKeysCreate', 'apiKeysRevoke'],
  MyPages: [...MEMBER_CHANGES, 'accountDeletePage'],
  Team: [...MEMBER_CHANGES, 'invitationsCreate', 'invitationsWithdraw'],
  Shares: ['sharedReportsCreate', 'sharedReportsRevoke'],
  Security: [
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
  Domain: DOMAIN_CHANGES,
  Webhooks: ['webhooksCreate', 'webhooksDelete', 'webhooksTest'],
  ReportMail: ['reportMailSet'],
  Uploads: ['picturesUpload', 'filesUpload'],
  Subscribers: ['subscribersDelete'],
  Admin: ['hostBansBan', 'hostBansLift', 'jobsRetry', 'reportQueueDismiss', 'siteStateSetTexts'],
};

const enhance = (name: string, options: object) => generatedApi.enhanceEndpoints({ endpoints: { [name]: options } });
const tagsIn = (table: Record<string, string[]>, name: string) =>
  Object.keys(table).filter((tag) => table[tag]?.includes(name));

for (const name of Object.keys(generatedApi.endpoints))
  enhance(name, { providesTags: tagsIn(PROVIDED_BY, name), invalidatesTags: tagsIn(INVALIDATED_BY, name) });
for (const name of OPERATOR_LISTS) enhance(name, { keepUnusedDataFor: 0 });

/** The API's routes, as "npm run generate" derives them from the controllers, with their cache tags. */
export const endpoints = generatedApi.enhanceEndpoints({
  endpoints: {
    accountDelete: { invalidatesTags: (_result, error) => (error?.code === 'pages_changed' ? ['MyPages'] : []) },
    statisticsErase: { invalidatesTags: (_result, error) => (error ? [] : ['Traffic', 'Page']) },
  },
});

/** For a query that asks again each time its screen opens. */
export const FRESH = { refetchOnMountOrArgChange: true };
