import type { DraftView } from '@domain/api/page';
import { api } from '@frontend/lib/api';

export const draftApi = api.injectEndpoints({
  endpoints: (build) => ({
    draft: build.query<DraftView, void>({ query: () => ({ url: 'draft' }), providesTags: ['Page'] }),
  }),
});
