import { Form as AntForm, Button, Input } from 'antd';
import { useState } from 'react';
import type { Contact, SignedMessage } from '../../../../domain/api/auth';
import { toast } from '../../lib/toast/toast';
import { Dialog } from '../../lib/ui/dialog';
import { Form } from '../../lib/ui/form';
import { Row, Rows } from '../../lib/ui/rows';
import { useDialog } from '../../lib/use-dialog';
import { useSubmit } from '../../lib/use-submit';
import { useMethods } from '../auth/auth-api';
import { CodeForm } from '../auth/code-form';
import { ProviderButton } from '../auth/external-sign-in';
import { EmailField } from '../auth/fields';
import { WalletButtons } from '../auth/wallet-buttons';
import { RemoveButton } from './remove-button';
import { securityApi, type SecurityProps } from './security-api';

const KINDS = {
  email: 'Email',
  phone: 'Phone',
  sso: 'A provider that this site no longer has',
  solana: 'Solana wallet',
};

export function Identities({ security: { identities } }: SecurityProps) {
  const methods = useMethods();
  const [link] = securityApi.useLinkMutation();
  const adding = useDialog<'email' | 'phone'>();
  const lacks = (type: string) => identities.every((identity) => identity.type !== type);
  const linkWallet = (web3: SignedMessage) =>
    link({ web3 })
      .unwrap()
      .then(() => toast({ title: 'Wallet linked' }));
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
              <RemoveButton
                path={`identities/${id}`}
                verb="Unlink"
                name={label}
                consequence="It will no longer sign you in."
                done="Unlinked"
              />
            )}
          </Row>
        ))}
      </Rows>
      {methods?.emailCodes && lacks('email') && (
        <Button size="large" onClick={() => adding.open('email')}>
          Link an Email Address
        </Button>
      )}
      {methods?.phone && lacks('phone') && (
        <Button size="large" onClick={() => adding.open('phone')}>
          Link a Phone Number
        </Button>
      )}
      {methods?.providers.map((provider) => (
        <ProviderButton key={provider.id} verb="Link" provider={provider} purpose="link" />
      ))}
      {methods?.solana && <WalletButtons verb="Link" onSigned={linkWallet} />}
      {adding.subject && <LinkAddressDialog type={adding.subject} onClose={adding.close} />}
    </>
  );
}

function LinkAddressDialog({ type, onClose }: { type: 'email' | 'phone'; onClose: () => void }) {
  const [sendCode] = securityApi.useSendLinkCodeMutation();
  const [link] = securityApi.useLinkMutation();
  const [sentTo, setSentTo] = useState<Contact>();
  const submission = useSubmit(async (contact: Contact) => {
    await sendCode(contact).unwrap();
    setSentTo(contact);
  }, 'The code could not be sent. Please try again.');

  async function finish(code: string): Promise<void> {
    await link({ ...sentTo, code }).unwrap();
    toast({ title: 'Linked', description: 'You can now sign in with it.' });
    onClose();
  }

  return (
    <Dialog title={type === 'email' ? 'Link an email address' : 'Link a phone number'} width={420} onClose={onClose}>
      <div className="stack" style={{ marginTop: 16 }}>
        {sentTo ? (
          <>
            <p>
              Enter the code that we sent to <strong>{sentTo[type]}</strong>.
            </p>
            <CodeForm action="Link" onCode={finish} onResend={() => sendCode(sentTo).unwrap()} />
          </>
        ) : (
          <Form name="link-address" submission={submission} initialValues={{ [type]: '' }}>
            {type === 'email' ? (
              <EmailField />
            ) : (
              <AntForm.Item name="phone" label="Mobile number">
                <Input autoFocus type="tel" autoComplete="tel" />
              </AntForm.Item>
            )}
            <Button type="primary" htmlType="submit" block loading={submission.isSubmitting}>
              Send Code
            </Button>
          </Form>
        )}
      </div>
    </Dialog>
  );
}
