import { Form as AntForm, Button } from 'antd';
import { useState } from 'react';
import { endpoints } from '@frontend/lib/endpoints';
import { ifAlreadyDone } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import {
  NEW_PASSWORD_LABELS,
  type NewPassword,
  NewPasswordFields,
  parseNewPasswordFields,
  PasswordField,
} from '../auth/fields';
import { useMethods } from '../auth/use-methods';
import { confirmIdentity } from './reauthentication';
import type { SecurityProps } from './security-panel';

type Values = NewPassword & { currentPassword?: string };

export function Password({ security: { hasPassword, identities, passkeys } }: SecurityProps) {
  const methods = useMethods();
  const [setPassword] = endpoints.useRecoveryChangePasswordMutation();
  const [remove] = endpoints.useIdentitiesRemovePasswordMutation();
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
      title: hasPassword ? t('Password changed') : t('Password set'),
      description: t('Your other devices have been signed out.'),
    });
  }, t('Failed to change your password. Please try again.'));

  if (!identities.some(({ type }) => type === 'email' || type === 'phone'))
    return <p>{t('A password goes with an email address or a phone number, and your account has neither.')}</p>;
  const hasOtherWays = passkeys.length > 0 || identities.some(({ type }) => type !== 'email') || methods?.emailCodes;
  return (
    <Form
      name="password"
      form={form}
      submission={submission}
      initialValues={{ currentPassword: '', password: '', confirmation: '' }}
    >
      {hasPassword && !isForgotten && <PasswordField name="currentPassword" label={t('Current Password')} />}
      <NewPasswordFields labels={NEW_PASSWORD_LABELS} />
      <div className="row">
        <Submit label={hasPassword ? t('Change Password') : t('Set Password')} type="default" />
        {hasPassword && hasOtherWays && (
          <>
            {!isForgotten && <Button onClick={() => setForgotten(true)}>{t('I Forgot It')}</Button>}
            <ConfirmRemoval
              verb={t('Remove')}
              name={t('your password')}
              consequence={t('You will sign in only in your other ways.')}
              done={t('Password removed')}
              onRemove={() => remove().unwrap()}
            />
          </>
        )}
      </div>
    </Form>
  );
}
