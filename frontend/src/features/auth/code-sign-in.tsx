import { useState } from 'react';
import type { Contact } from '@domain/api/auth';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { CodeForm } from './code-form';
import { ContactField, parseContact } from './fields';
import { useEnter } from './use-enter';

export function CodeSignIn() {
  const enter = useEnter();
  const [sendCode] = endpoints.useCodesSendMutation();
  const [verify] = endpoints.useCodesVerifyMutation();
  const [sentTo, setSentTo] = useState<Contact>();
  const submission = useSubmit(async ({ email }: { email: string }) => {
    const contact = parseContact(email);
    await sendCode(contact).unwrap();
    setSentTo(contact);
  }, t('The code could not be sent. Please try again.'));

  if (!sentTo) {
    return (
      <Form name="send-code" submission={submission} initialValues={{ email: '' }}>
        <ContactField />
        <Submit label={t('Send Code')} size="large" block />
      </Form>
    );
  }
  return (
    <>
      <p>
        {rich('If {contact} has an account, a code is on its way. It works once, within 10 minutes.', {
          contact: <strong dir="ltr">{sentTo.email ?? sentTo.phone}</strong>,
        })}{' '}
        {sentTo.email && t('The link in that email does the same.')}
      </p>
      <CodeForm
        action={t('Sign In')}
        onCode={(code) => enter(verify({ ...sentTo, code }).unwrap())}
        onResend={() => sendCode(sentTo).unwrap()}
      />
    </>
  );
}
