import { Alert, Button, Skeleton } from 'antd';
import { useState } from 'react';
import type { SignedMessage } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, Submit } from '@frontend/lib/ui/form';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from '../auth/auth-card';
import { AppCodeForm, CodeForm } from '../auth/code-form';
import { ProviderButton } from '../auth/external-sign-in';
import { PasswordField } from '../auth/fields';
import { useAskForPasskey } from '../auth/passkey-sign-in';
import { useMethods } from '../auth/use-methods';
import { WalletButtons } from '../auth/wallet-buttons';
import type { SecurityProps } from './security-panel';

type Evidence =
  | { password: string }
  | { code: string; via?: 'email' | 'phone' }
  | { passkey: object }
  | { web3: SignedMessage };
type Prove = (evidence: Evidence) => Promise<void>;
const FAILED = t('That could not be checked. Please try again.');

export default function ReauthenticateDialog({ onClose }: { onClose: (isConfirmed: boolean) => void }) {
  const { data: security, isError, refetch } = endpoints.useIdentitiesSecurityQuery();
  const [reauthenticate] = endpoints.useReauthenticateMutation();
  const prove: Prove = async (evidence) => {
    await reauthenticate(evidence).unwrap();
    onClose(true);
  };
  return (
    // Above any dialog that asked for it.
    <Dialog title={t('Confirm that it is you')} width={420} zIndex={1200} onClose={() => onClose(false)}>
      <div className="stack" style={{ marginTop: 16 }}>
        {isError && <LoadError title={t('Failed to load your ways to sign in')} onRetry={refetch} />}
        {security ? <Ways security={security} prove={prove} /> : !isError && <Skeleton active title={false} />}
      </div>
    </Dialog>
  );
}

function Ways({ security: { hasPassword, passkeys, factors, identities }, prove }: SecurityProps & { prove: Prove }) {
  const methods = useMethods();
  const askForPasskey = useAskForPasskey();
  const [sendCode] = endpoints.useReauthenticateSendCodeMutation();
  const [codeFrom, setCodeFrom] = useState<'app' | 'email' | 'phone'>();
  const byPassword = useSubmit<{ password: string }>(prove, FAILED);
  const choice = useSubmit((work: () => Promise<unknown>) => work(), FAILED);
  const labelOf = (type: string) => identities.find((identity) => identity.type === type)?.label;
  const option = (label: string, work: () => Promise<unknown>) => (
    <Button key={label} size="large" disabled={choice.isSubmitting} onClick={() => choice.submit(work)}>
      {label}
    </Button>
  );
  const byCode = (via: 'email' | 'phone') => () =>
    sendCode({ via })
      .unwrap()
      .then(() => setCodeFrom(via));

  if (codeFrom) {
    return (
      <>
        {codeFrom === 'app' ? (
          <AppCodeForm onCode={(code) => prove({ code })} />
        ) : (
          <>
            <p>
              {rich('Enter the code that we sent to {contact}.', {
                contact: <strong dir="ltr">{labelOf(codeFrom)}</strong>,
              })}
            </p>
            <CodeForm onCode={(code) => prove({ code, via: codeFrom })} onResend={byCode(codeFrom)} />
          </>
        )}
        <Aside action={t('Confirm another way')} onClick={() => setCodeFrom(undefined)} />
      </>
    );
  }
  return (
    <>
      {hasPassword && (
        <Form name="reauthenticate" submission={byPassword} initialValues={{ password: '' }}>
          <PasswordField name="password" label={t('Password')} />
          <Submit label={t('Confirm')} size="large" block />
        </Form>
      )}
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
      {passkeys.length > 0 && option(t('Use a Passkey'), async () => prove({ passkey: await askForPasskey() }))}
      {factors.length > 0 && option(t('Use Your Authenticator App'), () => Promise.resolve(setCodeFrom('app')))}
      {methods?.emailCodes && labelOf('email') && option(t('Email Me a Code'), byCode('email'))}
      {methods?.phone && labelOf('phone') && option(t('Text Me a Code'), byCode('phone'))}
      {methods?.providers
        .filter(({ id }) => identities.some(({ provider }) => provider === id))
        .map((provider) => (
          <ProviderButton key={provider.id} provider={provider} purpose="reauthenticate" />
        ))}
      {methods?.solana && labelOf('solana') && (
        <WalletButtons purpose="reauthenticate" onSigned={(web3) => prove({ web3 })} />
      )}
    </>
  );
}
