import { Form as AntForm, Button } from 'antd';
import { useState } from 'react';
import { ifAlreadyDone } from '@frontend/lib/failure';
import { toast } from '@frontend/lib/toast/toast';
import { Form } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { useMethods } from '../auth/auth-api';
import { type NewPassword, NewPasswordFields, parseNewPasswordFields, PasswordField } from '../auth/fields';
import { confirmIdentity } from './reauthentication';
import { RemoveButton } from './remove-button';
import { securityApi, type SecurityProps } from './security-api';

type Values = NewPassword & { currentPassword?: string };

export function Password({ security: { hasPassword, identities, passkeys } }: SecurityProps) {
  const methods = useMethods();
  const [setPassword] = securityApi.useSetPasswordMutation();
  const [form] = AntForm.useForm<Values>();
  const [isForgotten, setForgotten] = useState(false);
  const submission = useSubmit(async (values: Values) => {
    const password = parseNewPasswordFields(values);
    if (isForgotten && !(await confirmIdentity())) return;
    const changeFrom = (currentPassword?: string) => setPassword({ currentPassword, password }).unwrap();
    await changeFrom(values.currentPassword).catch(
      ifAlreadyDone(['wrong_password', 'invalid_request'], () => changeFrom(password)),
    );
    form.resetFields();
    setForgotten(false);
    toast({
      title: hasPassword ? 'Password changed' : 'Password set',
      description: 'Your other devices have been signed out.',
    });
  }, 'Failed to change your password. Please try again.');

  if (!identities.some(({ type }) => type === 'email' || type === 'phone'))
    return <p>A password goes with an email address or a phone number, and your account has neither.</p>;
  const hasOtherWays = passkeys.length > 0 || identities.some(({ type }) => type !== 'email') || methods?.emailCodes;
  return (
    <Form
      name="password"
      form={form}
      submission={submission}
      initialValues={{ currentPassword: '', password: '', confirmation: '' }}
    >
      {hasPassword && !isForgotten && <PasswordField name="currentPassword" label="Current Password" />}
      <NewPasswordFields label="New Password" />
      <div className="row">
        <Button htmlType="submit" loading={submission.isSubmitting}>
          {hasPassword ? 'Change Password' : 'Set Password'}
        </Button>
        {hasPassword && hasOtherWays && (
          <>
            {!isForgotten && <Button onClick={() => setForgotten(true)}>I Forgot It</Button>}
            <RemoveButton
              path="password"
              verb="Remove"
              name="your password"
              consequence="You will sign in only in your other ways."
              done="Password removed"
            />
          </>
        )}
      </div>
    </Form>
  );
}
