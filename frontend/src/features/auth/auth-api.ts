import type { Credentials, Registration } from '../../../../domain/accounts/credentials';
import type { MailedLink, Registered, SignedIn } from '../../../../domain/api/auth';
import { api } from '../../lib/api';

const post = (url: string) => (body: object) => ({ method: 'POST', url, body });

export const authApi = api.injectEndpoints({
  endpoints: (build) => ({
    register: build.mutation<Registered, Registration & { timeZone: string }>({ query: post('auth/register') }),
    join: build.mutation<Registered, Credentials & { token: string }>({ query: post('auth/join') }),
    login: build.mutation<SignedIn, Credentials>({ query: post('auth/login') }),
    checkLink: build.mutation<MailedLink, { kind: 'confirm' | 'reset'; token: string }>({
      query: post('auth/check-link'),
    }),
    confirm: build.mutation<SignedIn, { token: string; password?: string }>({ query: post('auth/confirm') }),
    resend: build.mutation<null, { email: string }>({ query: post('auth/resend') }),
    correctEmail: build.mutation<null, Credentials & { newEmail: string }>({ query: post('auth/correct-email') }),
    recover: build.mutation<null, { email: string }>({ query: post('auth/recover') }),
    reset: build.mutation<SignedIn, { token: string; password: string }>({ query: post('auth/reset') }),
    changePassword: build.mutation<null, { currentPassword: string; password: string }>({
      query: post('auth/password'),
    }),
    deleteAccount: build.mutation<null, { password: string; pageIds: string[] }>({
      query: (body) => ({ method: 'DELETE', url: 'account', body }),
      invalidatesTags: (_result, error) => (error?.code === 'pages_changed' ? ['MyPages'] : []),
    }),
    logout: build.mutation<null, 'here' | 'everywhere'>({
      query: (where) => ({ method: 'POST', url: where === 'here' ? 'auth/logout' : 'auth/logout-everywhere' }),
    }),
  }),
});
