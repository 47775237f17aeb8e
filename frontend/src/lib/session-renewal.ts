import type { SignedIn } from '@domain/api/auth';
import { BASE_PATH } from './base-path';
import { t } from './language';
import { signedIn, signedOut, statusChanged, type Thunk } from './session';
import { toastFailure } from './toast/toast';

const FIRST_RETRY_MS = 200;
const MAX_RETRIES = 4;

let renewal: Promise<void> | undefined;

async function resume(): Promise<SignedIn | undefined> {
  for (let retries = 0; ; retries++) {
    try {
      const response = await fetch(`${BASE_PATH}/api/auth/resume`, { method: 'POST' });
      if (!response.ok) throw new Error(`The server answered ${response.status}`);
      return response.status === 204 ? undefined : ((await response.json()) as SignedIn);
    } catch (error) {
      if (retries === MAX_RETRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, FIRST_RETRY_MS * 2 ** retries));
    }
  }
}

/** Concurrent callers share one request. Rejects only if the server cannot be reached. */
const renewSession = (): Thunk<Promise<void>> => (dispatch, getState) => {
  const { accessToken } = getState().session;
  renewal ??= resume()
    .then((answer) => {
      const { session } = getState();
      // A sign-in or sign-out happened meanwhile, so this response is stale.
      if (session.accessToken !== accessToken || session.status === 'leaving') return;
      if (!answer && session.user) toastFailure(t('Session Expired'), t('Please log in again to continue.'));
      dispatch(answer ? signedIn(answer) : signedOut());
    })
    .finally(() => (renewal = undefined));
  return renewal;
};

export const startSession = (): Thunk<Promise<void>> => (dispatch) =>
  dispatch(renewSession()).catch(() => void dispatch(statusChanged('failed')));

/** Undefined if the session has ended, or another tab has signed in to a different account. */
export const freshAccessToken =
  ({ force = false } = {}): Thunk<Promise<string | undefined>> =>
  async (dispatch, getState) => {
    const { user, renewAt = Infinity } = getState().session;
    if (user && (force || Date.now() >= renewAt)) await dispatch(renewSession());
    const { session } = getState();
    return session.user?.id === user?.id ? session.accessToken : undefined;
  };
