import { Alert, Button, Divider } from 'antd';
import type { Provider } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';
import { type SsoPurpose, useGoToProvider } from './sso';
import { useEnter } from './use-enter';
import { useMethods } from './use-methods';
import { WalletButtons } from './wallet-buttons';

const LABELS: Record<SsoPurpose, (name: string) => string> = {
  signIn: (name) => t('Continue with {name}', { name }),
  link: (name) => t('Link {name}', { name }),
  reauthenticate: (name) => t('Confirm with {name}', { name }),
};

export function ProviderButton({ provider, purpose }: { provider: Provider; purpose: SsoPurpose }) {
  const goToProvider = useGoToProvider(purpose);
  const { submit, isSubmitting, error } = useSubmit<void>(
    () => goToProvider(provider.id),
    t('That did not work. Please try again.'),
  );
  return (
    <>
      <Button size="large" loading={isSubmitting} onClick={() => submit()}>
        {LABELS[purpose](provider.name)}
      </Button>
      {error && <Alert type="error" showIcon title={error} />}
    </>
  );
}

/** Providers and wallets, which sign up as well as in. */
export function ExternalSignIn() {
  const enter = useEnter();
  const [walletLogin] = endpoints.useExternalSignInWeb3Mutation();
  const { providers = [], solana } = useMethods() ?? {};
  if (providers.length === 0 && !solana) return null;
  return (
    <>
      <Divider plain style={{ margin: 0 }}>
        {t('or')}
      </Divider>
      {providers.map((provider) => (
        <ProviderButton key={provider.id} provider={provider} purpose="signIn" />
      ))}
      {solana && <WalletButtons purpose="signIn" onSigned={(signed) => enter(walletLogin(signed).unwrap())} />}
    </>
  );
}
