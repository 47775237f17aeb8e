import type { PublicKeyCredentialCreationOptionsJSON } from '@simplewebauthn/browser';
import type { Contact, SignedMessage, SsoCallback } from '@domain/api/auth';
import type { ConnectedAppView, ConnectionRequest } from '@domain/api/connected-apps';
import type { KeyAccess } from '@domain/api/keys';
import type { DeviceView, NewFactor, Security } from '@domain/api/security';
import { api } from '@frontend/lib/api';
import { post } from '../auth/auth-api';

type External = { sso: SsoCallback } | { web3: SignedMessage };
export type Evidence =
  | External
  | { password: string }
  | { code: string; via?: 'email' | 'phone' }
  | { passkey: object };
interface RecoveryCodes {
  recoveryCodes: string[];
}

const CHANGES = { invalidatesTags: ['Security' as const] };
const listing = (url: string) => ({ query: () => ({ url }), providesTags: ['Security' as const] });

export const securityApi = api.injectEndpoints({
  endpoints: (build) => ({
    security: build.query<Security, void>(listing('auth/security')),
    devices: build.query<DeviceView[], void>(listing('auth/sessions')),
    apps: build.query<ConnectedAppView[], void>(listing('auth/apps')),
    /** Takes a path below /api/auth, such as a passkey's. */
    remove: build.mutation<null, string>({ query: (path) => ({ method: 'DELETE', url: `auth/${path}` }), ...CHANGES }),

    reauthenticate: build.mutation<null, Evidence>({ query: post('auth/reauthenticate') }),
    sendOwnCode: build.mutation<null, { via: 'email' | 'phone' }>({ query: post('auth/reauthenticate/code') }),
    setPassword: build.mutation<null, { currentPassword?: string; password: string }>({
      query: post('auth/password'),
      ...CHANGES,
    }),
    logoutOthers: build.mutation<null, void>({ query: post('auth/logout-others'), ...CHANGES }),

    newPasskeyOptions: build.mutation<PublicKeyCredentialCreationOptionsJSON, void>({
      query: post('auth/passkeys/options'),
    }),
    addPasskey: build.mutation<unknown, { response: object }>({ query: post('auth/passkeys'), ...CHANGES }),
    renamePasskey: build.mutation<null, { id: string; name: string }>({
      query: ({ id, ...body }) => ({ method: 'PATCH', url: `auth/passkeys/${id}`, body }),
      ...CHANGES,
    }),

    beginFactor: build.mutation<NewFactor, void>({ query: () => post('auth/factors')({ type: 'totp' }) }),
    verifyFactor: build.mutation<RecoveryCodes, { id: string; code: string }>({
      query: ({ id, ...body }) => post(`auth/factors/${id}/verify`)(body),
      ...CHANGES,
    }),
    renewRecoveryCodes: build.mutation<RecoveryCodes, string>({
      query: (id) => post(`auth/factors/${id}/recovery-codes`)(),
      ...CHANGES,
    }),

    sendEmailCode: build.mutation<null, { email: string }>({ query: post('auth/email/code') }),
    changeEmail: build.mutation<null, { email: string; code: string }>({ query: post('auth/email'), ...CHANGES }),
    sendLinkCode: build.mutation<null, Contact>({ query: post('auth/identities/code') }),
    link: build.mutation<null, External | (Contact & { code: string })>({ query: post('auth/identities'), ...CHANGES }),

    connectionRequest: build.query<ConnectionRequest, string>({ query: (id) => ({ url: `auth/apps/requests/${id}` }) }),
    decide: build.mutation<{ url: string }, { id: string; allowed?: { pageId: string; access: KeyAccess } }>({
      query: ({ id, allowed }) => post(`auth/apps/requests/${id}/${allowed ? 'allow' : 'deny'}`)(allowed),
    }),
  }),
});

export interface SecurityProps {
  security: Security;
}
