import { Form as AntForm, Input } from 'antd';
import { useState } from 'react';
import type { Contact } from '@domain/api/auth';
import { rich, t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from '../auth/auth-card';
import { CodeForm } from '../auth/code-form';
import { EmailField } from '../auth/fields';

interface Props {
  type: 'email' | 'phone';
  words: { title: string; label: string; action: string };
  sendCode: (contact: Contact) => Promise<unknown>;
  onProven: (contact: Contact, code: string) => Promise<void>;
  onClose: () => void;
}

/** Asks for an address or a number, and then for the code that was sent to it. */
export function ProveAddressDialog({ type, words, sendCode, onProven, onClose }: Props) {
  const [contact, setContact] = useState<Contact>({ [type]: '' });
  const [isSent, setSent] = useState(false);
  const submission = useSubmit(async (typed: Contact) => {
    await sendCode(typed);
    setContact(typed);
    setSent(true);
  }, t('The code could not be sent. Please try again.'));

  return (
    <Dialog title={words.title} width={420} onClose={onClose}>
      <div className="stack" style={{ marginTop: 16 }}>
        {isSent ? (
          <>
            <p>
              {rich('Enter the code that we sent to {contact}.', {
                contact: <strong dir="ltr">{contact[type]}</strong>,
              })}
            </p>
            <CodeForm
              action={words.action}
              onCode={(code, isStillOpen) => onProven(contact, code).then(() => isStillOpen() && onClose())}
              onResend={() => sendCode(contact)}
            />
            <Aside question={t('Mistyped?')} action={t('Correct it')} onClick={() => setSent(false)} />
          </>
        ) : (
          <Form name={`prove-${type}`} submission={submission} initialValues={contact}>
            {type === 'email' ? (
              <EmailField label={words.label} />
            ) : (
              <AntForm.Item name="phone" label={words.label}>
                <Input autoFocus type="tel" dir="ltr" autoComplete="tel" />
              </AntForm.Item>
            )}
            <Submit label={t('Send Code')} block />
          </Form>
        )}
      </div>
    </Dialog>
  );
}
