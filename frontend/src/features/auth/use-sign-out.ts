import { useNavigate } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure, untilGone } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { ADDRESSED_PAGE_ID, IS_ON_DRAFT, loadUrl, urlOf } from '@frontend/lib/page-address';
import { signedOut, statusChanged, useAppDispatch } from '@frontend/lib/session';
import { toast, type Toast } from '@frontend/lib/toast/toast';
import { eraseUnsaved } from '@frontend/lib/unsaved/store';

const FAILURE = {
  title: t('Logout Failed'),
  fallbackTitle: t('Logout Error'),
  fallback: t('You are still signed in. Please try again.'),
};

/** Runs a request that ends the session, then goes to `destination`. */
export function useLeave(destination: string = SCREENS.landing) {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();

  return async (request: () => Promise<unknown>, farewell: Toast) => {
    // The server is about to close our socket, which must not be mistaken for an expired session.
    dispatch(statusChanged('leaving'));
    try {
      await request();
    } catch (error) {
      dispatch(statusChanged('ready'));
      throw error;
    }
    await navigate(destination);
    eraseUnsaved();
    dispatch(signedOut());
    // The page's id must leave the URL, as the next account may not be one of its members.
    if (ADDRESSED_PAGE_ID ?? IS_ON_DRAFT) loadUrl(urlOf(destination), farewell);
    else toast(farewell);
  };
}

export function useSignOut(destination?: string) {
  const leave = useLeave(destination);
  const [logout] = endpoints.useAuthLogoutMutation();
  const [logoutEverywhere] = endpoints.useAuthLogoutEverywhereMutation();
  const farewell = { title: t('Logged out'), description: t('You have been successfully logged out.') };

  return async function signOut(where: 'here' | 'everywhere'): Promise<void> {
    const request = () => untilGone(where === 'here' ? logout() : logoutEverywhere(), 'unauthenticated');
    await leave(request, farewell).catch((error) => reportFailure(error, FAILURE, () => void signOut(where)));
  };
}
