import type { RecountLine, ReportQuery, TrafficReport, TrafficSummary } from '@domain/api/analytics';
import type { EventLine } from '@domain/log/event-line';
import { api } from '@frontend/lib/api';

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
    /** Takes the function that hears of each line. */
    recount: build.mutation<null, (line: RecountLine) => void>({
      query: (onLine) => ({
        url: 'analytics/recount',
        timeout: 0,
        responseHandler: (response) => (response.ok ? followLines(response, onLine) : response.json()),
      }),
    }),
    latestEvents: build.query<EventLine[], void>({
      query: () => ({ url: 'events/latest' }),
      providesTags: ['Traffic'],
    }),
  }),
});

async function followLines(response: Response, onLine: (line: RecountLine) => void): Promise<null> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (rest + piece.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) onLine(JSON.parse(line) as RecountLine);
  }
  return null;
}
