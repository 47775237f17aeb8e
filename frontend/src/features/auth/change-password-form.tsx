import { Button, Form as AntForm } from 'antd';
import { ifAlreadyDone } from '../../lib/failure';
import { toast } from '../../lib/toast/toast';
import { Form } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { authApi } from './auth-api';
import { NewPasswordFields, parseNewPasswordFields, PasswordField, type NewPassword } from './fields';

type Values = NewPassword & { currentPassword: string };

export function ChangePasswordForm() {
  const [changePassword] = authApi.useChangePasswordMutation();
  const [form] = AntForm.useForm<Values>();
  const submission = useSubmit(async (values: Values) => {
    const password = parseNewPasswordFields(values);
    const changeFrom = (currentPassword: string) => changePassword({ currentPassword, password }).unwrap();
    await changeFrom(values.currentPassword).catch(ifAlreadyDone(['wrong_password'], () => changeFrom(password)));
    form.resetFields();
    toast({ title: 'Password changed', description: 'Your other devices have been signed out.' });
  }, 'Failed to change your password. Please try again.');

  return (
    <Form
      name="password"
      form={form}
      submission={submission}
      initialValues={{ currentPassword: '', password: '', confirmation: '' }}
    >
      <PasswordField name="currentPassword" label="Current Password" />
      <NewPasswordFields label="New Password" />
      <Button htmlType="submit" loading={submission.isSubmitting}>
        Change Password
      </Button>
    </Form>
  );
}
