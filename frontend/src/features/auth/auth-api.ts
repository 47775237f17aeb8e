import type { Credentials, Registration } from '../../../../domain/accounts/credentials';
import type { SignedIn } from '../../../../domain/api/auth';
import { api } from '../../lib/api';

const post = (url: string) => (body: object | void) => ({ method: 'POST', url, body });

export const authApi = api.injectEndpoints({
  endpoints: (build) => ({
    register: build.mutation<SignedIn, Registration & { timeZone: string }>({ query: post('auth/register') }),
    login: build.mutation<SignedIn, Credentials>({ query: post('auth/login') }),
    logout: build.mutation<null, 'here' | 'everywhere'>({
      query: (where) => ({ method: 'POST', url: where === 'here' ? 'auth/logout' : 'auth/logout-everywhere' }),
    }),
  }),
});
