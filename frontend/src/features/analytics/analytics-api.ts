import type { TrafficSummary } from '../../../../domain/api/analytics';
import { api } from '../../lib/api';

export const analyticsApi = api.injectEndpoints({
  endpoints: (build) => ({
    summary: build.query<TrafficSummary, void>({ query: () => ({ url: 'analytics' }), providesTags: ['Traffic'] }),
  }),
});
