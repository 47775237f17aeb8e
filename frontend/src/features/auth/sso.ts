import { SCREENS } from '@domain/api/screens';
import { urlOf } from '@frontend/lib/page-address';
import { authApi, type SsoPurpose } from './auth-api';

const KEY = 'linkfold:sso';

interface Errand {
  purpose: SsoPurpose;
  returnTo: string;
}

/** Leaves for the provider, having noted what for and where to come back to. */
export function useGoToProvider(purpose: SsoPurpose) {
  const [begin] = authApi.useBeginSsoMutation();
  return async (provider: string, email?: string): Promise<void> => {
    const { url } = await begin({ purpose, provider, email }).unwrap();
    sessionStorage.setItem(KEY, JSON.stringify({ purpose, returnTo: location.href } satisfies Errand));
    location.assign(url);
  };
}

export function ssoErrand(): Errand {
  const noted = sessionStorage.getItem(KEY);
  return noted ? (JSON.parse(noted) as Errand) : { purpose: 'signIn', returnTo: urlOf(SCREENS.auth) };
}
