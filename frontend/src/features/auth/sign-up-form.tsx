import { Button, Form as AntForm, Input } from 'antd';
import { parseRegistration, type Registration } from '../../../../domain/accounts/credentials';
import type { Registered } from '../../../../domain/api/auth';
import { failureOf } from '../../lib/failure';
import { signedIn, useAppDispatch } from '../../lib/session';
import { toast } from '../../lib/toast/toast';
import { Form, VERBATIM } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';
import { CHECK_YOUR_EMAIL, type Unconfirmed } from './check-email';
import { EmailField, NewPasswordFields, parseNewPasswordFields, type NewPassword } from './fields';

const BLANK = { username: '', displayName: '', email: '', password: '', confirmation: '' };

export function SignUpForm({ onUnconfirmed }: { onUnconfirmed: (account: Unconfirmed) => void }) {
  const dispatch = useAppDispatch();
  const [register] = authApi.useRegisterMutation();
  const [login] = authApi.useLoginMutation();

  const submission = useSubmit(
    async (values: Registration & NewPassword) => {
      const registration = parseRegistration(values);
      const password = parseNewPasswordFields(values);
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const { email } = registration;
      const {
        accessToken,
        user,
        confirmationSent = false,
      } = await register({ ...registration, timeZone })
        .unwrap()
        .catch(async (refusal: unknown): Promise<Partial<Registered>> => {
          // On a retry, "taken" may mean that the first attempt succeeded, so try signing in.
          const signIn = failureOf(refusal).isRepeat ? await login({ email, password }) : undefined;
          if (signIn?.data) return signIn.data;
          if (failureOf(signIn?.error).code === 'email_unconfirmed') return { confirmationSent: true };
          throw refusal;
        });
      if (!accessToken || !user) {
        if (confirmationSent) toast(CHECK_YOUR_EMAIL);
        return onUnconfirmed({ email, password, wasSent: confirmationSent });
      }
      dispatch(signedIn({ accessToken, user }));
      toast({ title: 'Welcome!', description: 'Your account has been created successfully.' });
    },
    'Registration failed. Please try again.',
    'Registration Failed',
  );

  return (
    <Form name="sign-up" submission={submission} initialValues={BLANK}>
      <AntForm.Item name="username" label="Username">
        <Input prefix={<span className="muted">/u/</span>} placeholder="yourname" autoComplete="off" {...VERBATIM} />
      </AntForm.Item>
      <AntForm.Item name="displayName" label="Display Name">
        <Input placeholder="As visitors will see it" autoComplete="name" dir="auto" />
      </AntForm.Item>
      <EmailField />
      <NewPasswordFields />
      <Button type="primary" htmlType="submit" size="large" block loading={submission.isSubmitting}>
        Create Account
      </Button>
    </Form>
  );
}
