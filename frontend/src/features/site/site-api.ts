import type { SetupProblem, SiteInfo, SiteTexts, SiteTotals } from '@domain/api/site';
import { api } from '@frontend/lib/api';

export const siteApi = api.injectEndpoints({
  endpoints: (build) => ({
    site: build.query<SiteInfo, void>({ query: () => ({ url: 'site' }) }),
    setupProblems: build.query<SetupProblem[], void>({ query: () => ({ method: 'POST', url: 'site/check' }) }),
    siteTexts: build.query<SiteTexts, void>({ query: () => ({ url: 'site/texts' }), providesTags: ['Admin'] }),
    siteTotals: build.query<SiteTotals, void>({ query: () => ({ url: 'site/totals' }) }),
  }),
});
