import { Alert } from 'antd';
import { useState } from 'react';
import type { Credentials } from '@domain/accounts/credentials';
import { parseEmail } from '@domain/accounts/email';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from './auth-card';
import { EmailField } from './fields';

export const CHECK_YOUR_EMAIL = {
  title: t('Check your email'),
  description: t("We've sent you a confirmation link to complete your registration."),
};

/** An account that awaits confirmation. The password allows a mistyped address to be corrected. */
export interface Unconfirmed extends Credentials {
  /** Whether a link has gone out that still works. */
  wasSent: boolean;
  isNew?: boolean;
  isDelayed?: boolean;
}

export type OnUnconfirmed = (account: Unconfirmed) => void;

const NOT_SENT = t('The email could not be sent. Please try again.');

export function CheckEmail({ account, onChange }: { account: Unconfirmed; onChange: OnUnconfirmed }) {
  const { email, password, wasSent, isNew, isDelayed } = account;
  const [resend] = endpoints.useRecoveryResendMutation();
  const [correctEmail] = endpoints.useRecoveryCorrectEmailMutation();
  const [isCorrecting, setCorrecting] = useState(!wasSent);

  const submission = useSubmit(async ({ newEmail }: { newEmail?: string }) => {
    const to = isCorrecting ? parseEmail(newEmail ?? '') : email;
    await (isCorrecting ? correctEmail({ email, password, newEmail: to }) : resend({ email })).unwrap();
    setCorrecting(false);
    onChange({ email: to, password, wasSent: true });
    toast(CHECK_YOUR_EMAIL);
  }, NOT_SENT);

  return (
    <>
      {wasSent ? (
        <p>
          {rich('Open the link that we sent to {email}. It works once, within 24 hours.', {
            email: <strong dir="ltr">{email}</strong>,
          })}{' '}
          {isDelayed && t('Our mail is running late, so it may take a while to arrive.')}
        </p>
      ) : (
        <Alert
          type="warning"
          showIcon
          title={
            isNew
              ? t('Your account was created, but our email to {email} could not be sent.', { email })
              : t('Our email to {email} could not be sent, or its link has expired.', { email })
          }
          description={t('Check the address, and send it again.')}
        />
      )}
      <Form name="resend" submission={submission} initialValues={{ newEmail: email }}>
        {isCorrecting && <EmailField name="newEmail" label={t('Correct email')} />}
        <Submit label={t('Resend Email')} type="default" size="large" block />
      </Form>
      {!isCorrecting && (
        <Aside question={t('Wrong address?')} action={t('Correct it')} onClick={() => setCorrecting(true)} />
      )}
    </>
  );
}
