import type {
  AbuseReportRow,
  AccountRow,
  ActionResult,
  AuditRow,
  BanResult,
  LinkingPage,
  Listing,
  PageRow,
  ReportedPage,
  SiteState,
} from '@domain/api/admin';
import type { SiteTexts } from '@domain/api/site';
import { api, type ApiRequest } from '@frontend/lib/api';

export interface ListQuery {
  offset: number;
  search?: string;
  host?: string;
  state?: 'open' | 'closed';
}

const listing = (url: string) => ({
  query: (params: ListQuery) => ({ url: `admin/${url}`, params }),
  providesTags: ['Admin' as const],
  keepUnusedDataFor: 0,
});

const change = <Argument>(query: (argument: Argument) => ApiRequest) => ({
  query,
  invalidatesTags: ['Admin' as const],
});

export const adminApi = api.injectEndpoints({
  endpoints: (build) => ({
    siteState: build.query<SiteState, void>({ query: () => ({ url: 'admin/site' }), providesTags: ['Admin'] }),
    accountRows: build.query<Listing<AccountRow>, ListQuery>(listing('accounts')),
    pageRows: build.query<Listing<PageRow>, ListQuery>(listing('pages')),
    linkingPages: build.query<Listing<LinkingPage>, ListQuery>(listing('links')),
    abuseReports: build.query<Listing<AbuseReportRow>, ListQuery>(listing('reports')),
    bannedHosts: build.query<Listing<string>, ListQuery>(listing('hosts')),
    auditRows: build.query<Listing<AuditRow>, ListQuery>(listing('audit')),
    reportedPage: build.query<ReportedPage, string>({ query: (id) => ({ url: `admin/reports/${id}/page` }) }),
    /** Posts to a path below /api/admin. */
    operate: build.mutation<ActionResult | null, { path: string; body?: object }>(
      change(({ path, body }) => ({ method: 'POST', url: `admin/${path}`, body })),
    ),
    banHosts: build.mutation<BanResult, Blob>(
      change((body) => ({
        method: 'POST',
        url: 'admin/hosts',
        headers: { 'content-type': 'application/octet-stream' },
        body,
        timeout: 120_000,
      })),
    ),
    liftBan: build.mutation<null, string>(
      change((host) => ({ method: 'DELETE', url: `admin/hosts/${encodeURIComponent(host)}` })),
    ),
    setSiteTexts: build.mutation<null, SiteTexts>(change((body) => ({ method: 'PATCH', url: 'admin/texts', body }))),
  }),
});
