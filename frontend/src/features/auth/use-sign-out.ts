import { useNavigate } from 'react-router-dom';
import { SCREENS } from '../../../../domain/api/screens';
import { reasonFor } from '../../lib/api';
import { signedOut, statusChanged, useAppDispatch } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast/toast';
import { authApi } from './auth-api';

export function useSignOut() {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();

  return async (where: 'here' | 'everywhere') => {
    // The server is about to close our socket, which must not read as an expired session.
    dispatch(statusChanged('leaving'));
    const { error } = await dispatch(authApi.endpoints.logout.initiate(where));
    if (error) {
      dispatch(statusChanged('ready'));
      const reason = reasonFor(error);
      return toastFailure(
        reason ? 'Logout Failed' : 'Logout Error',
        reason ?? 'You are still signed in. Please try again.',
      );
    }
    // Leave first, or the guard would send us to the sign-in screen.
    await navigate(SCREENS.landing, { flushSync: true });
    dispatch(signedOut());
    toast({ title: 'Logged out', description: 'You have been successfully logged out.' });
  };
}
