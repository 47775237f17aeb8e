import type { AbTestResult } from '@domain/api/ab-tests';
import { api } from '@frontend/lib/api';

export const abTestsApi = api.injectEndpoints({
  endpoints: (build) => ({
    abTests: build.query<AbTestResult[], void>({
      query: () => ({ url: 'ab-tests' }),
      providesTags: ['Traffic', 'Page'],
    }),
  }),
});
