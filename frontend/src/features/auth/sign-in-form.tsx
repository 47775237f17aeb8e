import { Button } from 'antd';
import { useState } from 'react';
import { parseCredentials, type Credentials } from '../../../../domain/accounts/credentials';
import { failureOf } from '../../lib/failure';
import { signedIn, useAppDispatch } from '../../lib/session';
import { toast } from '../../lib/toast/toast';
import { Form } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';
import type { Unconfirmed } from './check-email';
import { EmailField, PasswordField } from './fields';

export function SignInForm({ onUnconfirmed }: { onUnconfirmed: (account: Unconfirmed) => void }) {
  const dispatch = useAppDispatch();
  const [login] = authApi.useLoginMutation();
  // Not `useWatch`, which lags: a password manager presses Enter at once.
  const [isFilled, setFilled] = useState(false);

  const submission = useSubmit(
    async (values: Credentials) => {
      const credentials = parseCredentials(values);
      const attempt = login(credentials);
      if (failureOf((await attempt).error).code === 'email_unconfirmed')
        return onUnconfirmed({ ...credentials, wasSent: true });
      dispatch(signedIn(await attempt.unwrap()));
      toast({ title: 'Welcome back!', description: 'You have been successfully logged in.' });
    },
    'Login failed. Please try again.',
    'Login Failed',
  );

  return (
    <Form
      name="sign-in"
      submission={submission}
      onEdit={({ email, password }) => setFilled(Boolean(email && password))}
      initialValues={{ email: '', password: '' }}
    >
      <EmailField />
      <PasswordField name="password" label="Password" />
      <Button
        type="primary"
        htmlType="submit"
        size="large"
        block
        disabled={!isFilled}
        loading={submission.isSubmitting}
      >
        Sign In
      </Button>
    </Form>
  );
}
