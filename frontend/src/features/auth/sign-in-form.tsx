import { Button, Form as AntForm } from 'antd';
import { parseCredentials, type Credentials } from '../../../../domain/accounts/credentials';
import { codeOf } from '../../lib/api';
import { signedIn, useAppDispatch } from '../../lib/session';
import { toast, toastFailure } from '../../lib/toast/toast';
import { Form } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';
import type { Unconfirmed } from './check-email';
import { EmailField, PasswordField } from './fields';

export function SignInForm({ onUnconfirmed }: { onUnconfirmed: (account: Unconfirmed) => void }) {
  const dispatch = useAppDispatch();
  const [login] = authApi.useLoginMutation();
  const [form] = AntForm.useForm<Credentials>();
  const isFilled = AntForm.useWatch(({ email, password }) => Boolean(email && password), form);

  const submission = useSubmit(
    async (values: Credentials) => {
      const credentials = parseCredentials(values);
      const attempt = login(credentials);
      if (codeOf((await attempt).error) === 'email_unconfirmed')
        return onUnconfirmed({ ...credentials, wasSent: true });
      dispatch(signedIn(await attempt.unwrap()));
      toast({ title: 'Welcome back!', description: 'You have been successfully logged in.' });
    },
    'Login failed. Please try again.',
    (message) => toastFailure('Login Failed', message),
  );

  return (
    <Form name="sign-in" form={form} submission={submission} initialValues={{ email: '', password: '' }}>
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
