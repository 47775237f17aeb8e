import { useState } from 'react';
import { type Credentials, looksLikePhone, parseCredentials } from '@domain/accounts/credentials';
import { parseKnownEmail } from '@domain/accounts/email';
import { providerFor } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import type { OnUnconfirmed } from './check-email';
import { ContactField, PasswordField } from './fields';
import { useGoToProvider } from './sso';
import { LOGIN_FAILED, useEnter } from './use-enter';
import { useMethods } from './use-methods';

export function SignInForm({ onUnconfirmed }: { onUnconfirmed: OnUnconfirmed }) {
  const enter = useEnter();
  const methods = useMethods();
  const goToProvider = useGoToProvider('signIn');
  const [login] = endpoints.useAuthLoginMutation();
  // Not `useWatch`, which lags: a password manager presses Enter at once.
  const [typed, setTyped] = useState({ email: '', password: '' });
  const providerOf = ({ email, password }: Credentials) =>
    password ? undefined : providerFor(email, methods?.providers ?? []);
  const provider = providerOf(typed);

  const submission = useSubmit(
    async (values: Credentials) => {
      const routed = providerOf(values);
      if (routed) return goToProvider(routed.id, parseKnownEmail(values.email));
      const { password } = values;
      // Also where texts have since been turned off, as such an account may still have a password.
      const isPhone = looksLikePhone(values.email) && (methods?.phone === true || values.email.includes('+'));
      const attempt = login(isPhone ? { phone: values.email, password } : parseCredentials(values));
      const { code, confirmationSent = false } = failureOf((await attempt).error);
      if (code !== 'email_unconfirmed') return enter(attempt.unwrap());
      onUnconfirmed({ ...parseCredentials(values), wasSent: confirmationSent });
    },
    LOGIN_FAILED,
    t('Login Failed'),
  );

  return (
    <Form name="sign-in" submission={submission} onEdit={setTyped} initialValues={{ email: '', password: '' }}>
      <ContactField offersPasskeys={methods?.passkeys === 'used'} />
      <PasswordField name="password" label={t('Password')} />
      <Submit
        label={provider ? t('Continue with {name}', { name: provider.name }) : t('Sign In')}
        size="large"
        block
        disabled={!provider && !(typed.email && typed.password)}
      />
    </Form>
  );
}
