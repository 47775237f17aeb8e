import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { PasswordField } from '../auth/fields';

/** For a form that deletes. An account without a password is asked to confirm another way once the form is sent. */
export function YourPassword() {
  const { data: security } = endpoints.useIdentitiesSecurityQuery();
  if (security?.hasPassword === false) return null;
  return (
    <PasswordField
      name="password"
      label={t('Your Password')}
      rules={[{ required: true, message: t('Enter your password') }]}
    />
  );
}
