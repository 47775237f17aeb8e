import { Alert, Button } from 'antd';
import QRCode from 'qrcode';
import type { NewFactor } from '@domain/api/security';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Confirm } from '@frontend/lib/ui/confirm';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Copyable } from '@frontend/lib/ui/copyable';
import { useSubmit } from '@frontend/lib/use-submit';
import { CodeForm } from '../auth/code-form';
import { useRecoveryCodes } from './recovery-codes';
import type { SecurityProps } from './security-panel';

export type SetUp = NewFactor & { qr: string };

interface Props extends SecurityProps {
  /** Held by the panel, so that a code that was scanned still counts after this was folded away. */
  setUp?: SetUp;
  onSetUp: (setUp?: SetUp) => void;
}

export function Authenticator({ security, setUp, onSetUp }: Props) {
  const [factor] = security.factors;
  const [begin] = endpoints.useFactorsBeginMutation();
  const [verify] = endpoints.useFactorsVerifyMutation();
  const [renew] = endpoints.useFactorsRenewMutation();
  const [remove] = endpoints.useFactorsRemoveMutation();
  const [codes, setCodes] = useRecoveryCodes();
  const { submit, isSubmitting, error } = useSubmit<void>(async () => {
    if (factor) return setCodes((await renew(factor.id).unwrap()).recoveryCodes);
    const begun = await begin({ type: 'totp' }).unwrap();
    onSetUp({ ...begun, qr: await QRCode.toDataURL(begun.uri, { scale: 8 }) });
  }, t('That did not work. Please try again.'));

  async function turnOn(id: string, code: string): Promise<void> {
    setCodes((await verify({ id, body: { code } }).unwrap()).recoveryCodes);
    onSetUp(undefined);
    toast({ title: t('Authenticator app added'), description: t('Your other devices have been signed out.') });
  }

  // The security panel shows the new recovery codes instead of this component.
  if (codes) return null;
  if (setUp) {
    return (
      <>
        <p>
          {rich('Scan this with your authenticator app, or {openIt}. Then enter the code that it shows.', {
            openIt: <a href={setUp.uri}>{t('open it in one on this device')}</a>,
          })}
        </p>
        <img
          src={setUp.qr}
          alt={t('QR code for your authenticator app')}
          width={220}
          height={220}
          style={{ justifySelf: 'center' }}
        />
        <Copyable label={t('Setup Key')} text={setUp.secret} />
        <CodeForm action={t('Turn On')} isFocused={false} onCode={(code) => turnOn(setUp.id, code)} />
      </>
    );
  }
  return (
    <>
      <p className="muted">
        {factor
          ? t(
              'Signing in asks for a code from your app, except with a passkey that checks who you are. You have {count, plural, one {# recovery code} other {# recovery codes}} left.',
              { count: factor.recoveryCodesLeft },
            )
          : t('Have signing in ask for a code from an app on your phone, so that a leaked password is not enough.')}
      </p>
      {error && <Alert type="error" showIcon title={error} />}
      <div className="row">
        {factor ? (
          <>
            <Confirm
              title={t('Your present recovery codes stop working.')}
              okText={t('Replace')}
              onConfirm={() => submit()}
            >
              <Button loading={isSubmitting}>{t('New Recovery Codes')}</Button>
            </Confirm>
            <ConfirmRemoval
              verb={t('Remove')}
              name={t('the authenticator app')}
              consequence={t('Signing in will no longer ask for a code.')}
              done={t('Authenticator app removed')}
              onRemove={() => remove(factor.id).unwrap()}
            />
          </>
        ) : (
          <Button loading={isSubmitting} onClick={() => submit()}>
            {t('Set Up an App')}
          </Button>
        )}
      </div>
    </>
  );
}
