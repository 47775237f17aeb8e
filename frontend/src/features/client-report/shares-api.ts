import type { ClientReport, ReportQuery, SharedReport } from '@domain/api/analytics';
import { api } from '@frontend/lib/api';

export const sharesApi = api.injectEndpoints({
  endpoints: (build) => ({
    shares: build.query<SharedReport[], void>({ query: () => ({ url: 'analytics/shares' }), providesTags: ['Shares'] }),
    share: build.mutation<SharedReport, ReportQuery & { actionId: string }>({
      query: ({ actionId, ...body }) => ({ method: 'POST', url: 'analytics/shares', body, actionId }),
      invalidatesTags: ['Shares'],
    }),
    revokeShare: build.mutation<null, string>({
      query: (id) => ({ method: 'DELETE', url: `analytics/shares/${id}` }),
      invalidatesTags: ['Shares'],
    }),
    sharedReport: build.query<ClientReport, string>({
      query: (token) => ({ method: 'POST', url: 'analytics/shares/open', body: { token } }),
    }),
  }),
});
