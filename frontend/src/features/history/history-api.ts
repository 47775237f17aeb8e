import type { HistoryPage } from '../../../../domain/api/history';
import type { PageView } from '../../../../domain/api/page';
import { api } from '../../lib/api';

export const historyApi = api.injectEndpoints({
  endpoints: (build) => ({
    history: build.infiniteQuery<HistoryPage, void, number | null>({
      query: ({ pageParam }) => ({ url: 'history', params: { before: pageParam ?? undefined } }),
      infiniteQueryOptions: { initialPageParam: null, getNextPageParam: ({ nextBefore }) => nextBefore },
      providesTags: ['Page'],
    }),
    pastPage: build.query<PageView, number>({ query: (version) => ({ url: `history/${version}` }) }),
  }),
});
