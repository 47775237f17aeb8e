import { Alert, Button, Divider } from 'antd';
import type { Provider } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';
import { type SsoPurpose, useGoToProvider } from './sso';
import { useEnter } from './use-enter';
import { useMethods } from './use-methods';
import { WalletButtons } from './wallet-buttons';

export function ProviderButton({ verb, provider, purpose }: { verb: string; provider: Provider; purpose: SsoPurpose }) {
  const goToProvider = useGoToProvider(purpose);
  const { submit, isSubmitting, error } = useSubmit<void>(
    () => goToProvider(provider.id),
    t('That did not work. Please try again.'),
  );
  return (
    <>
      <Button size="large" loading={isSubmitting} onClick={() => submit()}>
        {verb} {provider.name}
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
        or
      </Divider>
      {providers.map((provider) => (
        <ProviderButton key={provider.id} verb={t('Continue with')} provider={provider} purpose="signIn" />
      ))}
      {solana && <WalletButtons verb={t('Continue with')} onSigned={(signed) => enter(walletLogin(signed).unwrap())} />}
    </>
  );
}
