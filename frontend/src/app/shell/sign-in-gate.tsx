import { useState } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { SCREENS } from '../../../../domain/api/screens';
import { Aside, AuthCard } from '../../features/auth/auth-card';
import { SecondFactorForm, UsernameForm } from '../../features/auth/last-steps';
import { type Arrival, type Enter, WELCOME, WELCOME_BACK } from '../../features/auth/use-enter';
import type { Failure } from '../../lib/api';
import { failureOf } from '../../lib/failure';
import { signedIn, useAppDispatch } from '../../lib/session';
import { toast } from '../../lib/toast/toast';

interface Step extends Arrival {
  refusal: Failure;
  /** Of the location that it began at. */
  key: string;
}

/** Around every screen that signs in. It takes that screen's place while the server wants one more thing. */
export default function SignInGate() {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { key, pathname } = useLocation();
  const [step, setStep] = useState<Step>();

  const enter: Enter = async (request, { greeting = WELCOME_BACK, onward = toast } = {}) => {
    try {
      dispatch(signedIn(await request));
    } catch (error) {
      const refusal = failureOf(error);
      if (!refusal.challenge && !refusal.ticket) throw error;
      return setStep({ refusal, key, greeting, onward });
    }
    await onward(greeting);
    setStep(undefined);
  };

  if (step?.key !== key) return <Outlet context={enter} />;
  const { challenge, ticket = '', displayName = '' } = step.refusal;
  // A link or a provider's answer is used up by now.
  const startAgain = () => (pathname.startsWith(`${SCREENS.auth}/`) ? void navigate(SCREENS.auth) : setStep(undefined));
  return (
    <AuthCard title={challenge ? 'Enter your code' : 'Create your page'}>
      {challenge ? (
        <SecondFactorForm challenge={challenge} enter={(request) => enter(request, step)} />
      ) : (
        <UsernameForm
          {...{ ticket, displayName }}
          enter={(request) => enter(request, { ...step, greeting: WELCOME })}
        />
      )}
      <Aside action="Back to sign in" onClick={startAgain} />
    </AuthCard>
  );
}
