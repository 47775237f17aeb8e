import type { DomainView } from '@domain/api/domains';
import type { DeliveryView, NewWebhook, WebhookEvent, WebhookView } from '@domain/api/webhooks';
import { api } from '@frontend/lib/api';

type DomainAnswer = { domain: DomainView | null };

const DOMAIN_CHANGES = { invalidatesTags: ['Domain' as const, 'Page' as const] };
const WEBHOOKS_CHANGE = { invalidatesTags: ['Webhooks' as const] };

export const connectionsApi = api.injectEndpoints({
  endpoints: (build) => ({
    domain: build.query<DomainAnswer, void>({ query: () => ({ url: 'page/domain' }), providesTags: ['Domain'] }),
    claimDomain: build.mutation<DomainAnswer, { host: string }>({
      query: (body) => ({ method: 'PUT', url: 'page/domain', body }),
      ...DOMAIN_CHANGES,
    }),
    checkDomain: build.mutation<DomainAnswer, void>({
      query: () => ({ method: 'POST', url: 'page/domain/check' }),
      ...DOMAIN_CHANGES,
    }),
    removeDomain: build.mutation<null, void>({
      query: () => ({ method: 'DELETE', url: 'page/domain' }),
      ...DOMAIN_CHANGES,
    }),
    webhooks: build.query<WebhookView[], void>({ query: () => ({ url: 'webhooks' }), providesTags: ['Webhooks'] }),
    addWebhook: build.mutation<NewWebhook, { url: string; events: WebhookEvent[]; actionId: string }>({
      query: ({ actionId, ...body }) => ({ method: 'POST', url: 'webhooks', body, actionId }),
      ...WEBHOOKS_CHANGE,
    }),
    deleteWebhook: build.mutation<null, string>({
      query: (id) => ({ method: 'DELETE', url: `webhooks/${id}` }),
      ...WEBHOOKS_CHANGE,
    }),
    testWebhook: build.mutation<DeliveryView, string>({
      query: (id) => ({ method: 'POST', url: `webhooks/${id}/test` }),
      ...WEBHOOKS_CHANGE,
    }),
    deliveries: build.query<DeliveryView[], string>({ query: (id) => ({ url: `webhooks/${id}/deliveries` }) }),
  }),
});
