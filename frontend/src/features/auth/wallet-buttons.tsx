import { getWallets } from '@wallet-standard/app';
import { Alert, Button } from 'antd';
import { useSyncExternalStore } from 'react';
import type { SignedMessage } from '@domain/api/auth';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';
import type { SsoPurpose } from './sso';

type Wallet = ReturnType<ReturnType<typeof getWallets>['get']>[number];
type WalletAccount = Wallet['accounts'][number];

/** The two features of the Wallet Standard that signing in needs. */
interface Features {
  'standard:connect': { connect(): Promise<{ accounts: WalletAccount[] }> };
  'solana:signMessage': {
    signMessage(input: { account: WalletAccount; message: Uint8Array }): Promise<{ signature: Uint8Array }[]>;
  };
}

const notSigned = () => Promise.reject(invalid('wallet_cancelled', msg.walletCancelled()));

const LABELS: Record<SsoPurpose, { unnamed: string; named: (name: string) => string }> = {
  signIn: {
    unnamed: t('Continue with a Solana Wallet'),
    named: (name) => t('Continue with {name} (Solana)', { name }),
  },
  link: { unnamed: t('Link a Solana Wallet'), named: (name) => t('Link {name} (Solana)', { name }) },
  reauthenticate: {
    unnamed: t('Confirm with a Solana Wallet'),
    named: (name) => t('Confirm with {name} (Solana)', { name }),
  },
};

/** A button for each Solana wallet in this browser. */
export function WalletButtons({
  purpose,
  onSigned,
}: {
  purpose: SsoPurpose;
  onSigned: (signed: SignedMessage) => Promise<unknown>;
}) {
  const registry = getWallets();
  const wallets = useSyncExternalStore(
    (changed) => registry.on('register', changed),
    () => registry.get(),
  ).filter(({ features }) => 'solana:signMessage' in features);
  const [getMessage] = endpoints.useExternalSignInMessageMutation();
  const { submit, isSubmitting, error } = useSubmit(async (wallet?: Wallet) => {
    if (!wallet) throw invalid('no_wallet', msg.noWallet());
    const features = wallet.features as unknown as Features;
    const { accounts } = await features['standard:connect'].connect().catch(notSigned);
    const account =
      accounts.find(({ chains }) => chains.some((chain) => chain.startsWith('solana:'))) ?? (await notSigned());
    const { message } = await getMessage({ chain: 'solana', address: account.address }).unwrap();
    const [signed] = await features['solana:signMessage']
      .signMessage({ account, message: new TextEncoder().encode(message) })
      .catch(notSigned);
    await onSigned({ chain: 'solana', message, signature: btoa(String.fromCharCode(...(signed?.signature ?? []))) });
  }, t('That did not work. Please try again.'));
  return (
    <>
      {(wallets.length > 0 ? wallets : [undefined]).map((wallet) => (
        <Button key={wallet?.name ?? ''} size="large" loading={isSubmitting} onClick={() => submit(wallet)}>
          {wallet ? LABELS[purpose].named(wallet.name) : LABELS[purpose].unnamed}
        </Button>
      ))}
      {error && <Alert type="error" showIcon title={error} />}
    </>
  );
}
