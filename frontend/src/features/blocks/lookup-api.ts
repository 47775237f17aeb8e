import type { LinkDetails } from '@domain/api/page';
import { api } from '@frontend/lib/api';

export const lookupApi = api.injectEndpoints({
  endpoints: (build) => ({
    lookUp: build.mutation<LinkDetails, string>({
      query: (url) => ({ method: 'POST', url: 'links/lookup', body: { url } }),
    }),
  }),
});
