import { useEffect, useRef } from 'react';
import { useNavigate, useOutletContext } from 'react-router-dom';
import type { SignedIn } from '@domain/api/auth';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { toast, type Toast } from '@frontend/lib/toast/toast';

export interface Arrival {
  greeting?: Toast;
  /** Goes on, and greets. Without it, the screen stays and sees that someone is signed in. */
  onward?: (greeting: Toast) => unknown;
}

/** Finishes any sign-in, asking for a second factor or a username if the server does. */
export type Enter = (request: Promise<SignedIn>, arrival?: Arrival) => Promise<void>;

export const useEnter = () => useOutletContext<Enter>();

export const WELCOME_BACK = { title: t('Welcome back!'), description: t('You have been successfully logged in.') };
export const WELCOME = { title: t('Welcome!'), description: t('Your account has been created successfully.') };
export const LOGIN_FAILED = t('Login failed. Please try again.');

export function useGoToDashboard() {
  const navigate = useNavigate();
  return async (greeting: Toast): Promise<void> => {
    toast(greeting);
    await navigate(SCREENS.dashboard, { replace: true });
  };
}

export function useEnterDashboard(greeting?: Toast) {
  const enter = useEnter();
  const onward = useGoToDashboard();
  return (request: Promise<SignedIn>) => enter(request, { greeting, onward });
}

/** Waits for the first session check, whose response could otherwise overwrite a new cookie. */
export function useOnceReady(work: () => void): void {
  const { status } = useSession();
  const hasRun = useRef(false);
  useEffect(() => {
    if (status === 'checking' || hasRun.current) return;
    hasRun.current = true;
    work();
  });
}
