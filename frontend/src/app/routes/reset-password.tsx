import { Button } from 'antd';
import { SCREENS } from '../../../../domain/api/screens';
import { authApi } from '../../features/auth/auth-api';
import { AuthCard } from '../../features/auth/auth-card';
import type { AuthState } from '../../features/auth/auth-state';
import { NewPasswordFields, parseNewPasswordFields, type NewPassword } from '../../features/auth/fields';
import { useMailedLink } from '../../features/auth/use-mailed-link';
import { Form } from '../../lib/ui/form';
import { LinkButton } from '../../lib/ui/link-button';
import { useSubmit } from '../../lib/use-submit';

export default function ResetPassword() {
  const { token, enter } = useMailedLink();
  const [reset] = authApi.useResetMutation();
  const submission = useSubmit(async (values: NewPassword) => {
    const session = await reset({ token, password: parseNewPasswordFields(values) }).unwrap();
    enter(session, { title: 'Password changed', description: 'Your other devices have been signed out.' });
  }, 'Failed to change your password. Please try again.');

  return (
    <AuthCard title="Choose a new password">
      <Form name="reset" submission={submission} initialValues={{ password: '', confirmation: '' }}>
        <NewPasswordFields label="New Password" />
        <Button type="primary" htmlType="submit" size="large" block loading={submission.isSubmitting}>
          Save Password
        </Button>
      </Form>
      {submission.errorCode === 'link_expired' && (
        <LinkButton to={SCREENS.auth} state={{ mode: 'forgot' } satisfies AuthState}>
          Get a New Link
        </LinkButton>
      )}
    </AuthCard>
  );
}
