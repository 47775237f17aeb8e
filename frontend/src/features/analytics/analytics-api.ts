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
    download: build.mutation<null, { url: string; params?: object; fileName: string }>({
      query: ({ url, params, fileName }) => ({
        url,
        params,
        timeout: 0,
        // Saved here, as a file does not belong in the store.
        responseHandler: async (response) =>
          response.ok ? save(await response.blob(), fileName) : (response.json() as unknown),
      }),
    }),
  }),
});

function save(file: Blob, download: string): null {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}
