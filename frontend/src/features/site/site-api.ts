import type { SetupProblem, SiteInfo, SiteTotals } from '../../../../domain/api/site';
import { api } from '../../lib/api';

export const siteApi = api.injectEndpoints({
  endpoints: (build) => ({
    site: build.query<SiteInfo, void>({ query: () => ({ url: 'site' }) }),
    setupProblems: build.query<SetupProblem[], void>({ query: () => ({ method: 'POST', url: 'site/check' }) }),
    siteTotals: build.query<SiteTotals, void>({ query: () => ({ url: 'site/totals' }) }),
  }),
});
