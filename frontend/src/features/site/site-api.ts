import type { SiteInfo, SiteTotals } from '../../../../domain/api/site';
import { api } from '../../lib/api';

export const siteApi = api.injectEndpoints({
  endpoints: (build) => ({
    site: build.query<SiteInfo, void>({ query: () => ({ url: 'site' }) }),
    siteTotals: build.query<SiteTotals, void>({ query: () => ({ url: 'site/totals' }) }),
  }),
});
