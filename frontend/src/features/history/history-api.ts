import type { HistoryPage } from '@domain/api/history';
import type { PageView } from '@domain/api/page';
import { api } from '@frontend/lib/api';

/** A version of the live page, or of the draft that it had then. */
export interface Past {
  version: number;
  draft: boolean;
}

export const historyApi = api.injectEndpoints({
  endpoints: (build) => ({
    history: build.infiniteQuery<HistoryPage, void, number | null>({
      query: ({ pageParam }) => ({ url: 'history', params: { before: pageParam ?? undefined } }),
      infiniteQueryOptions: { initialPageParam: null, getNextPageParam: ({ nextBefore }) => nextBefore },
      providesTags: ['Page'],
    }),
    pastPage: build.query<PageView, Past>({
      query: ({ version, draft }) => ({ url: `history/${version}`, params: draft ? { draft } : undefined }),
    }),
  }),
});
