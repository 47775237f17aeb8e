import { useState } from 'react';
import { t } from '@frontend/lib/language';
import { Aside } from './auth-card';
import type { OnUnconfirmed } from './check-email';
import { CodeSignIn } from './code-sign-in';
import { ExternalSignIn } from './external-sign-in';
import { PasskeySignIn } from './passkey-sign-in';
import { SignInForm } from './sign-in-form';
import { useMethods } from './use-methods';

interface Props {
  onUnconfirmed: OnUnconfirmed;
  onForgot: () => void;
}

/** The password form, and whichever other ways this site has set up. */
export function SignIn({ onUnconfirmed, onForgot }: Props) {
  const methods = useMethods();
  const [isByCode, setByCode] = useState(false);
  if (isByCode) {
    return (
      <>
        <CodeSignIn />
        <Aside action={t('Sign in another way')} onClick={() => setByCode(false)} />
      </>
    );
  }
  return (
    <>
      <SignInForm onUnconfirmed={onUnconfirmed} />
      <div>
        <Aside action={t('Forgot password?')} onClick={onForgot} />
        {(methods?.emailCodes === true || methods?.phone) && (
          <Aside action={t('Sign in with a code')} onClick={() => setByCode(true)} />
        )}
        {methods?.passkeys === 'used' && <PasskeySignIn />}
      </div>
      <ExternalSignIn />
    </>
  );
}
