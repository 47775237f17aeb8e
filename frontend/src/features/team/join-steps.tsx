import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { type Credentials, parseCredentials, parseNewPassword } from '@domain/accounts/credentials';
import { SCREENS } from '@domain/api/screens';
import type { InvitationPreview } from '@domain/api/team';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from '../auth/auth-card';
import { CheckEmail, type OnUnconfirmed, type Unconfirmed } from '../auth/check-email';
import { EmailField, PasswordField } from '../auth/fields';
import { ForgotPassword } from '../auth/forgot-password';
import { SignIn } from '../auth/sign-in';
import { useSignUp } from '../auth/use-sign-up';

export interface InvitationProps {
  token: string;
  invitation: InvitationPreview;
}

/** Signs an invited person up or in without leaving the invitation. */
export function JoinSteps({ token, invitation }: InvitationProps) {
  const { maySignUp } = invitation;
  const [step, setStep] = useState<'signUp' | 'signIn' | 'forgot' | Unconfirmed>(maySignUp ? 'signUp' : 'signIn');

  switch (step) {
    case 'signUp':
      return (
        <>
          <JoinForm token={token} invitation={invitation} onUnconfirmed={setStep} />
          <Aside question={t('Already have an account?')} action={t('Sign in')} onClick={() => setStep('signIn')} />
        </>
      );
    case 'signIn':
      return (
        <>
          <p>
            {t('Sign in to accept.')} {!maySignUp && t('This site takes no new accounts.')}
          </p>
          <SignIn onUnconfirmed={setStep} onForgot={() => setStep('forgot')} />
          {maySignUp && (
            <Aside question={t("Don't have an account?")} action={t('Sign up')} onClick={() => setStep('signUp')} />
          )}
        </>
      );
    case 'forgot':
      return (
        <>
          <p>{t('Choose a new password, then open this invitation again.')}</p>
          <ForgotPassword />
          <Aside action={t('Back to sign in')} onClick={() => setStep('signIn')} />
        </>
      );
    default:
      return <CheckEmail account={step} onChange={setStep} />;
  }
}

function JoinForm({ token, invitation, onUnconfirmed }: InvitationProps & { onUnconfirmed: OnUnconfirmed }) {
  const navigate = useNavigate();
  const [join] = endpoints.useSignUpJoinMutation();
  const signUp = useSignUp(onUnconfirmed);
  const submission = useSubmit(async (values: Credentials) => {
    const credentials = { ...parseCredentials(values), password: parseNewPassword(values.password) };
    if (await signUp(join({ token, ...credentials }).unwrap(), credentials))
      await navigate(invitation.workspaceId ? SCREENS.pages : SCREENS.dashboard, { replace: true });
  }, t('Registration failed. Please try again.'));

  return (
    <Form name="join" submission={submission} initialValues={{ email: invitation.email ?? '', password: '' }}>
      <EmailField />
      <PasswordField name="password" label={t('Choose a Password')} isNew />
      <Submit label={t('Create Account and Join')} size="large" block />
    </Form>
  );
}
