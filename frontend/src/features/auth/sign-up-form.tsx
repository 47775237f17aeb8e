import { Button, Form as AntForm, Input } from 'antd';
import { parseRegistration, type Registration } from '../../../../domain/accounts/credentials';
import { Form, VERBATIM } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';
import type { Unconfirmed } from './check-email';
import { EmailField, NewPasswordFields, parseNewPasswordFields, type NewPassword } from './fields';
import { useSignUp } from './use-sign-up';

const BLANK = { username: '', displayName: '', email: '', password: '', confirmation: '' };

export function SignUpForm({ onUnconfirmed }: { onUnconfirmed: (account: Unconfirmed) => void }) {
  const [register] = authApi.useRegisterMutation();
  const signUp = useSignUp(onUnconfirmed);

  const submission = useSubmit(
    async (values: Registration & NewPassword) => {
      const registration = parseRegistration(values);
      const password = parseNewPasswordFields(values);
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      await signUp(register({ ...registration, timeZone }).unwrap(), { email: registration.email, password });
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
