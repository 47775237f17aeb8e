import { parseEmail } from '@domain/accounts/email';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { freshAccessToken } from '@frontend/lib/session-renewal';
import { toast } from '@frontend/lib/toast/toast';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { useMethods } from '../auth/use-methods';
import { Operator } from '../site/operator';
import { ProveAddressDialog } from './prove-address-dialog';

/** The new address has to be confirmed, so without mail it takes the operator. */
export function ChangeEmail() {
  const dispatch = useAppDispatch();
  const methods = useMethods();
  const [sendCode] = endpoints.useEmailSendCodeMutation();
  const [changeEmail] = endpoints.useEmailChangeMutation();

  async function finish(email: string, code: string): Promise<void> {
    await changeEmail({ email, code }).unwrap();
    // The session holds the address that the screens show.
    await dispatch(freshAccessToken({ force: true }));
    toast({ title: t('Email changed'), description: t('Your other devices have been signed out.') });
  }

  if (!methods) return null;
  if (!methods.emailCodes) {
    return (
      <p className="muted">
        {rich('Contact support to change your email address. Write to {operator}.', { operator: <Operator /> })}
      </p>
    );
  }
  return (
    <div>
      <DialogButton label={t('Change Email')}>
        {(close) => (
          <ProveAddressDialog
            type="email"
            words={{ title: t('Change your email address'), label: t('New email'), action: t('Change Email') }}
            sendCode={({ email = '' }) => sendCode({ email: parseEmail(email) }).unwrap()}
            onProven={({ email = '' }, code) => finish(email, code)}
            onClose={close}
          />
        )}
      </DialogButton>
    </div>
  );
}
