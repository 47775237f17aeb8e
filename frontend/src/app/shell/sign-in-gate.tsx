import { useState } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { Aside, AuthCard } from '@frontend/features/auth/auth-card';
import { SecondFactorForm, UsernameForm } from '@frontend/features/auth/last-steps';
import { type Arrival, type Enter, useGoToDashboard, WELCOME, WELCOME_BACK } from '@frontend/features/auth/use-enter';
import type { Failure } from '@frontend/lib/api';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { signedIn, useAppDispatch } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';

interface Step extends Arrival {
  refusal: Failure;
  /** The location that it began at. */
  at: string;
}

/** Kept with the tab's history entry, as a phone may reload the tab while its owner is in the authenticator app. */
function keep(step?: Step): void {
  const signInStep = step && { refusal: step.refusal, at: step.at, greeting: step.greeting };
  history.replaceState({ ...(history.state as object), signInStep }, '');
}

const keptStep = () => (history.state as { signInStep?: Step } | null)?.signInStep;

/** Around every screen that signs in. It takes that screen's place while the server wants one more thing. */
export default function SignInGate() {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const goToDashboard = useGoToDashboard();
  const { key, pathname, hash } = useLocation();
  const here = key + hash;
  // These screens only use a link or a provider's answer, and cannot be returned to.
  const isOneOff = pathname.startsWith(`${SCREENS.auth}/`);
  const defaultOnward: Required<Arrival>['onward'] = isOneOff ? goToDashboard : toast;
  const [step, setStep] = useState(keptStep);

  const enter: Enter = async (request, { greeting = WELCOME_BACK, onward = defaultOnward } = {}) => {
    try {
      dispatch(signedIn(await request));
    } catch (error) {
      const refusal = failureOf(error);
      // After a reload, a reset link then starts afresh.
      if (refusal.code === 'sign_in_expired') keep(undefined);
      if (!refusal.challenge && !refusal.ticket) throw error;
      const next = { refusal, at: here, greeting, onward };
      keep(next);
      return setStep(next);
    }
    keep(undefined);
    await onward(greeting);
    setStep(undefined);
  };

  if (step?.at !== here) return <Outlet context={enter} />;
  const { challenge, ticket = '', displayName = '' } = step.refusal;
  function startAgain(): void {
    keep(undefined);
    if (isOneOff) void navigate(SCREENS.auth);
    else setStep(undefined);
  }
  return (
    <AuthCard title={challenge ? t('Enter your code') : t('Create your page')}>
      {challenge ? (
        <SecondFactorForm challenge={challenge} enter={(request) => enter(request, step)} />
      ) : (
        <UsernameForm
          {...{ ticket, displayName }}
          enter={(request) => enter(request, { ...step, greeting: WELCOME })}
        />
      )}
      <Aside action={t('Back to sign in')} onClick={startAgain} />
    </AuthCard>
  );
}
