import { PasswordField } from '../auth/fields';
import { securityApi } from './security-api';

/** For a form that deletes. An account without a password is asked to confirm another way once the form is sent. */
export function YourPassword() {
  const { data: security } = securityApi.useSecurityQuery();
  if (security?.hasPassword === false) return null;
  return (
    <PasswordField name="password" label="Your Password" rules={[{ required: true, message: 'Enter your password' }]} />
  );
}
