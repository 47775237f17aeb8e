import { Button } from 'antd';
import type { Contact, SignedMessage } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useDialog } from '@frontend/lib/use-dialog';
import { ProviderButton } from '../auth/external-sign-in';
import { useMethods } from '../auth/use-methods';
import { WalletButtons } from '../auth/wallet-buttons';
import { ProveAddressDialog } from './prove-address-dialog';
import type { SecurityProps } from './security-panel';

const KINDS = {
  email: t('Email'),
  phone: t('Phone'),
  sso: t('A provider that this site no longer has'),
  solana: t('Solana wallet'),
};

export function Identities({ security: { identities } }: SecurityProps) {
  const methods = useMethods();
  const [link] = endpoints.useIdentitiesLinkMutation();
  const [remove] = endpoints.useIdentitiesUnlinkMutation();
  const adding = useDialog<'email' | 'phone'>();
  const lacks = (type: string) => identities.every((identity) => identity.type !== type);
  const linkWallet = (web3: SignedMessage) =>
    link({ web3 })
      .unwrap()
      .then(() => toast({ title: t('Wallet linked') }));
  return (
    <>
      <Rows>
        {identities.map(({ id, type, label, provider }) => (
          <Row
            key={id}
            title={label}
            note={methods?.providers.find((each) => each.id === provider)?.name ?? KINDS[type]}
          >
            {type !== 'email' && (
              <ConfirmRemoval
                verb={t('Unlink')}
                name={label}
                consequence={t('It will no longer sign you in.')}
                done={t('Unlinked')}
                onRemove={() => remove(id).unwrap()}
              />
            )}
          </Row>
        ))}
      </Rows>
      {methods?.emailCodes && lacks('email') && (
        <Button size="large" onClick={() => adding.open('email')}>
          {t('Link an Email Address')}
        </Button>
      )}
      {methods?.phone && (
        <Button size="large" onClick={() => adding.open('phone')}>
          {lacks('phone') ? t('Link a Phone Number') : t('Change Phone Number')}
        </Button>
      )}
      {methods?.providers.map((provider) => (
        <ProviderButton key={provider.id} provider={provider} purpose="link" />
      ))}
      {methods?.solana && <WalletButtons purpose="link" onSigned={linkWallet} />}
      {adding.subject && <LinkAddressDialog type={adding.subject} onClose={adding.close} />}
    </>
  );
}

const LINKING = {
  email: { title: t('Link an email address'), label: t('Email'), action: t('verb|Link') },
  phone: { title: t('Link a phone number'), label: t('Mobile number'), action: t('verb|Link') },
};

function LinkAddressDialog({ type, onClose }: { type: 'email' | 'phone'; onClose: () => void }) {
  const [sendCode] = endpoints.useIdentitiesSendCodeMutation();
  const [link] = endpoints.useIdentitiesLinkMutation();

  async function finish(contact: Contact, code: string): Promise<void> {
    await link({ ...contact, code }).unwrap();
    toast({ title: t('Linked'), description: t('You can now sign in with it.') });
  }

  return (
    <ProveAddressDialog
      type={type}
      words={LINKING[type]}
      sendCode={(contact) => sendCode(contact).unwrap()}
      onProven={finish}
      onClose={onClose}
    />
  );
}
