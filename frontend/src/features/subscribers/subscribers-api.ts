import type { SubscriberList, SubscriberStatus, SubscriberSummary } from '@domain/api/subscribers';
import { api } from '@frontend/lib/api';

export const PAGE_SIZE = 25;

export interface SubscriberQuery {
  status: SubscriberStatus;
  search: string;
  offset: number;
}

export const subscribersApi = api.enhanceEndpoints({ addTagTypes: ['Subscribers'] }).injectEndpoints({
  endpoints: (build) => ({
    subscribers: build.query<SubscriberList, SubscriberQuery>({
      query: (query) => ({ url: 'subscribers', params: { ...query, limit: PAGE_SIZE } }),
      providesTags: ['Subscribers'],
    }),
    subscriberSummary: build.query<SubscriberSummary, void>({
      query: () => ({ url: 'subscribers/summary' }),
      providesTags: ['Subscribers'],
    }),
    deleteSubscriber: build.mutation<null, string>({
      query: (id) => ({ method: 'DELETE', url: `subscribers/${id}` }),
      invalidatesTags: ['Subscribers'],
    }),
  }),
});

/** Sign-ups are no events, so no socket tells of them. */
export const KEEP_FRESH = { refetchOnMountOrArgChange: true, pollingInterval: 15_000 };
