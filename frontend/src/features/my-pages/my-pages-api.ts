import type { OverviewRange, OverviewRow, PageSummary } from '@domain/api/my-pages';
import type { PageView } from '@domain/api/page';
import { api } from '@frontend/lib/api';

export interface NewPage {
  username: string;
  displayName: string;
  copyFrom?: string;
  timeZone?: string;
}

export const myPagesApi = api.injectEndpoints({
  endpoints: (build) => ({
    myPages: build.query<PageSummary[], void>({ query: () => ({ url: 'pages' }), providesTags: ['MyPages'] }),
    overview: build.query<OverviewRow[], OverviewRange>({
      query: (range) => ({ url: 'pages/overview', params: { range } }),
      providesTags: ['MyPages'],
    }),
    createPage: build.mutation<PageView, NewPage & { actionId: string }>({
      query: ({ actionId, ...body }) => ({ method: 'POST', url: 'pages', body, actionId }),
    }),
    deletePage: build.mutation<null, { id: string; password?: string }>({
      query: ({ id, ...body }) => ({ method: 'DELETE', url: `pages/${id}`, body }),
      invalidatesTags: ['MyPages'],
    }),
  }),
});
