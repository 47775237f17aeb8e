import type { ReportQuery, TrafficReport, TrafficSummary } from '../../../../domain/api/analytics';
import type { EventLine } from '../../../../domain/log/event-line';
import { api } from '../../lib/api';

export const analyticsApi = api.injectEndpoints({
  endpoints: (build) => ({
    summary: build.query<TrafficSummary, void>({
      query: () => ({ url: 'analytics/summary' }),
      providesTags: ['Traffic'],
    }),
    report: build.query<TrafficReport, ReportQuery>({
      query: (params) => ({ url: 'analytics', params }),
      // An edit can change a link's title, or the time zone.
      providesTags: ['Traffic', 'Page'],
    }),
    latestEvents: build.query<EventLine[], void>({
      query: () => ({ url: 'events/latest' }),
      providesTags: ['Traffic'],
    }),
  }),
});
