import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { urlOf } from '@frontend/lib/page-address';

const KEY = 'linkfold:sso';

export type SsoPurpose = 'signIn' | 'link' | 'reauthenticate';

interface PendingSso {
  purpose: SsoPurpose;
  returnTo: string;
}

/** Leaves for the provider, having noted what for and where to come back to. */
export function useGoToProvider(purpose: SsoPurpose) {
  const [signIn] = endpoints.useExternalSignInBeginMutation();
  const [link] = endpoints.useIdentitiesAuthorizeMutation();
  const [reauthenticate] = endpoints.useReauthenticateAuthorizeMutation();
  const begin = { signIn, link, reauthenticate }[purpose];
  return async (provider: string, email?: string): Promise<void> => {
    const { url } = await begin({ provider, email }).unwrap();
    sessionStorage.setItem(KEY, JSON.stringify({ purpose, returnTo: location.href } satisfies PendingSso));
    location.assign(url);
  };
}

export function pendingSso(): PendingSso {
  const noted = sessionStorage.getItem(KEY);
  return noted ? (JSON.parse(noted) as PendingSso) : { purpose: 'signIn', returnTo: urlOf(SCREENS.auth) };
}
