import type { Credentials } from '@domain/accounts/credentials';
import type { Registered } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { signedIn, useAppDispatch } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { CHECK_YOUR_EMAIL, type OnUnconfirmed } from './check-email';
import { WELCOME } from './use-enter';

/** Finishes a request that creates an account. Resolves to whether it is now signed in. */
export function useSignUp(onUnconfirmed: OnUnconfirmed) {
  const dispatch = useAppDispatch();
  const [login] = endpoints.useAuthLoginMutation();

  return async (request: Promise<Registered>, { email, password }: Credentials): Promise<boolean> => {
    const {
      accessToken,
      user,
      confirmationSent = false,
      isMailDelayed: isDelayed,
    } = await request.catch(async (refusal: unknown): Promise<Partial<Registered>> => {
      // On a retry, "taken" may mean that the first attempt succeeded, so try signing in.
      const signIn = failureOf(refusal).isRepeat ? await login({ email, password }) : undefined;
      if (signIn?.data) return signIn.data;
      const failure = failureOf(signIn?.error);
      if (failure.code === 'email_unconfirmed') return { confirmationSent: failure.confirmationSent };
      throw refusal;
    });
    if (!accessToken || !user) {
      if (confirmationSent && !isDelayed) toast(CHECK_YOUR_EMAIL);
      onUnconfirmed({ email, password, wasSent: confirmationSent, isNew: true, isDelayed });
      return false;
    }
    dispatch(signedIn({ accessToken, user }));
    toast(WELCOME);
    return true;
  };
}
