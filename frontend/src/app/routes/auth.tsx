import { Alert } from 'antd';
import { useState } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { Aside, AuthCard } from '@frontend/features/auth/auth-card';
import { type AuthState, destinationAfterSignIn } from '@frontend/features/auth/auth-state';
import { AuthenticationError } from '@frontend/features/auth/authentication-error';
import { CheckEmail, type Unconfirmed } from '@frontend/features/auth/check-email';
import { ForgotPassword } from '@frontend/features/auth/forgot-password';
import { SignIn } from '@frontend/features/auth/sign-in';
import { SignUpForm } from '@frontend/features/auth/sign-up-form';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { IS_BY_INVITATION, SIGNUPS_OPEN } from '@frontend/lib/signups';
import { Waiting } from '@frontend/lib/ui/layout';

/** Why someone was sent here, by the screen that they asked for. */
const REASONS = new Map<string, string>([
  [SCREENS.builder, t('Please log in to access the builder.')],
  [SCREENS.customize, t('Please log in to customize your page.')],
]);

export default function Auth() {
  const { status, user } = useSession();
  const location = useLocation();
  const [query] = useSearchParams();
  const { from, mode = location.hash.startsWith('#invitation=') && SIGNUPS_OPEN ? 'signUp' : 'signIn' } =
    (location.state ?? {}) as AuthState;

  if (status === 'checking') return <Waiting text={t('Loading...')} />;
  if (status === 'failed') return <AuthenticationError />;
  if (user) return <Navigate to={destinationAfterSignIn(query.get('redirect'), from)} replace />;
  // Keyed, so that the navigation's Sign In and Get Started also work from this screen.
  return <Steps key={location.key} first={mode} reason={REASONS.get(query.get('redirect') ?? '')} />;
}

function Steps({ first, reason }: { first: Required<AuthState>['mode']; reason?: string }) {
  const [step, setStep] = useState<typeof first | Unconfirmed>(first);
  const backToSignIn = <Aside action={t('Back to sign in')} onClick={() => setStep('signIn')} />;

  switch (step) {
    case 'signIn':
      return (
        <AuthCard title={t('Sign in')}>
          {reason && <Alert type="info" title={t('Authentication Required')} description={reason} />}
          <SignIn onUnconfirmed={setStep} onForgot={() => setStep('forgot')} />
          {SIGNUPS_OPEN && (
            <Aside question={t("Don't have an account?")} action={t('Sign up')} onClick={() => setStep('signUp')} />
          )}
          {!SIGNUPS_OPEN && IS_BY_INVITATION && <p className="muted">{t('Sign-ups are by invitation')}</p>}
        </AuthCard>
      );
    case 'signUp':
      return (
        <AuthCard title={t('Create your page')}>
          <SignUpForm onUnconfirmed={setStep} />
          <Aside question={t('Already have an account?')} action={t('Sign in')} onClick={() => setStep('signIn')} />
        </AuthCard>
      );
    case 'forgot':
      return (
        <AuthCard title={t('Forgot your password?')}>
          <ForgotPassword />
          {backToSignIn}
        </AuthCard>
      );
    default:
      return (
        <AuthCard title={t('Confirm your email')}>
          <CheckEmail account={step} onChange={setStep} />
          {backToSignIn}
        </AuthCard>
      );
  }
}
