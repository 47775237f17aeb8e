import type { PublicKeyCredentialRequestOptionsJSON } from '@simplewebauthn/browser';
import type { Credentials, PageNames } from '@domain/accounts/credentials';
import type {
  Contact,
  LinkKind,
  MailedLink,
  Registered,
  SignedIn,
  SignedMessage,
  SignInMethods,
  SsoCallback,
} from '@domain/api/auth';
import { api, remedies } from '@frontend/lib/api';
import { INVITATION } from '@frontend/lib/signups';

export const post = (url: string) => (body: object | void) => ({ method: 'POST', url, body });

const withInvitation = (url: string) => (body: object) => post(url)({ ...body, invitation: INVITATION });

remedies.set('captcha_required', async () => (await import('./captcha')).solveCaptcha());

type Login = Contact & { password: string };
type NewPageNames = PageNames & { timeZone: string };

const SSO_ROUTES = {
  signIn: 'auth/sso',
  link: 'auth/identities/authorize',
  reauthenticate: 'auth/reauthenticate/authorize',
};
export type SsoPurpose = keyof typeof SSO_ROUTES;

export const authApi = api.injectEndpoints({
  endpoints: (build) => ({
    methods: build.query<SignInMethods, void>({ query: () => ({ url: 'auth/methods' }), providesTags: ['Security'] }),
    register: build.mutation<Registered, Login & NewPageNames & { code?: string }>({
      query: withInvitation('auth/register'),
    }),
    join: build.mutation<Registered, Credentials & { token: string }>({ query: post('auth/join') }),
    finishSignUp: build.mutation<SignedIn, NewPageNames & { ticket: string }>({
      query: withInvitation('auth/finish-sign-up'),
    }),
    login: build.mutation<SignedIn, Login>({ query: post('auth/login') }),
    answerChallenge: build.mutation<SignedIn, { challenge: string; code: string }>({ query: post('auth/challenge') }),
    sendCode: build.mutation<null, Contact>({ query: post('auth/otp') }),
    verify: build.mutation<SignedIn, (Contact & { code: string }) | { token: string }>({ query: post('auth/verify') }),
    passkeyOptions: build.mutation<PublicKeyCredentialRequestOptionsJSON, void>({
      query: post('auth/passkeys/login-options'),
    }),
    passkeyLogin: build.mutation<SignedIn, { response: object }>({ query: post('auth/passkeys/login') }),
    beginSso: build.mutation<{ url: string }, { purpose: SsoPurpose; provider: string; email?: string }>({
      query: ({ purpose, ...body }) => post(SSO_ROUTES[purpose])(body),
    }),
    finishSso: build.mutation<SignedIn, SsoCallback>({ query: post('auth/sso/finish') }),
    walletMessage: build.mutation<{ message: string }, { chain: string; address: string }>({
      query: post('auth/web3/message'),
    }),
    walletLogin: build.mutation<SignedIn, SignedMessage>({ query: post('auth/web3') }),
    checkLink: build.mutation<MailedLink, { kind: LinkKind; token: string }>({
      query: post('auth/check-link'),
    }),
    confirm: build.mutation<SignedIn, { token: string; password?: string; keep?: string[] }>({
      query: post('auth/confirm'),
    }),
    resend: build.mutation<null, { email: string }>({ query: post('auth/resend') }),
    correctEmail: build.mutation<null, Credentials & { newEmail: string }>({ query: post('auth/correct-email') }),
    recover: build.mutation<null, { email: string }>({ query: post('auth/recover') }),
    reset: build.mutation<SignedIn, { token: string; password: string; keep: string[] }>({ query: post('auth/reset') }),

    deleteAccount: build.mutation<null, { password?: string; pageIds: string[] }>({
      query: (body) => ({ method: 'DELETE', url: 'account', body }),
      invalidatesTags: (_result, error) => (error?.code === 'pages_changed' ? ['MyPages'] : []),
    }),
    logout: build.mutation<null, 'here' | 'everywhere'>({
      query: (where) => ({ method: 'POST', url: where === 'here' ? 'auth/logout' : 'auth/logout-everywhere' }),
    }),
  }),
});

/** Undefined until it is known, in which time the screens offer only a password. */
export const useMethods = () => authApi.useMethodsQuery().data;
