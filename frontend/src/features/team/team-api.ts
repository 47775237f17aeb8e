import type { Role } from '@domain/access/roles';
import type { Invitation, InvitationPreview, Member, NewInvitation } from '@domain/api/team';
import { api, type Tag } from '@frontend/lib/api';

const MEMBERSHIP: Tag[] = ['Team', 'MyPages'];

export const teamApi = api.injectEndpoints({
  endpoints: (build) => ({
    members: build.query<Member[], void>({ query: () => ({ url: 'page/members' }), providesTags: ['Team'] }),
    changeRole: build.mutation<null, Pick<Member, 'userId' | 'role'>>({
      query: ({ userId, ...body }) => ({ method: 'PATCH', url: `page/members/${userId}`, body }),
      invalidatesTags: MEMBERSHIP,
    }),
    removeMember: build.mutation<null, string>({
      query: (userId) => ({ method: 'DELETE', url: `page/members/${userId}` }),
      invalidatesTags: MEMBERSHIP,
    }),
    handOver: build.mutation<null, string>({
      query: (userId) => ({ method: 'POST', url: 'page/handover', body: { userId } }),
      invalidatesTags: MEMBERSHIP,
    }),
    invitations: build.query<Invitation[], void>({
      query: () => ({ url: 'page/invitations' }),
      providesTags: ['Team'],
    }),
    invite: build.mutation<NewInvitation, { role: Role; email?: string; actionId: string }>({
      query: ({ actionId, ...body }) => ({ method: 'POST', url: 'page/invitations', body, actionId }),
      invalidatesTags: ['Team'],
    }),
    withdraw: build.mutation<null, string>({
      query: (id) => ({ method: 'DELETE', url: `page/invitations/${id}` }),
      invalidatesTags: ['Team'],
    }),
    checkInvitation: build.query<InvitationPreview, string>({
      query: (token) => ({ method: 'POST', url: 'invitations/check', body: { token } }),
    }),
    acceptInvitation: build.mutation<{ pageId: string; role: Role }, { token: string; actionId: string }>({
      query: ({ actionId, ...body }) => ({ method: 'POST', url: 'invitations/accept', body, actionId }),
    }),
  }),
});
