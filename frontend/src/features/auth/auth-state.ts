import { SCREENS } from '@domain/api/screens';

/** What a link to /auth can pass along in the router's state. */
export interface AuthState {
  mode?: 'signIn' | 'signUp' | 'forgot';
  from?: string;
}

/** Whoever comes to make a page goes straight on to it. */
export const SIGN_UP: AuthState = { mode: 'signUp', from: SCREENS.builder };

const STAND_IN = 'http://app.invalid';

/** Where to go after signing in. Anything but a path of this app falls back to the dashboard. */
export function destinationAfterSignIn(redirect: string | null, from?: string): string {
  // The remembered location also has the hash, which the query parameter leaves out.
  const wanted = redirect && !from?.startsWith(`${redirect}#`) ? redirect : from;
  if (!wanted?.startsWith('/')) return SCREENS.dashboard;
  try {
    const { origin, pathname, search, hash } = new URL(wanted, STAND_IN);
    const isOurs = origin === STAND_IN && !pathname.startsWith('//') && !pathname.startsWith(SCREENS.auth);
    return isOurs ? pathname + search + hash : SCREENS.dashboard;
  } catch {
    return SCREENS.dashboard;
  }
}
