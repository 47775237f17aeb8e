import { Alert, Skeleton } from 'antd';
import { parseKnownEmail } from '@domain/accounts/email';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { Operator } from '../site/operator';
import { EmailField } from './fields';
import { useMethods } from './use-methods';

export function ForgotPassword() {
  const takesPhone = useMethods()?.phone;
  return (
    <>
      <ResetByMail />
      {takesPhone && (
        <p className="muted">
          {t('With a phone number, sign in with a code instead, then set a new password in Profile Settings.')}
        </p>
      )}
    </>
  );
}

function ResetByMail() {
  const { data: site, isLoading } = endpoints.useSiteInfoQuery();
  const [recover, { isSuccess, originalArgs }] = endpoints.useRecoveryRecoverMutation();
  const submission = useSubmit(
    async ({ email }: { email: string }) => recover({ email: parseKnownEmail(email) }).unwrap(),
    t('The email could not be sent. Please try again.'),
  );

  if (isLoading) return <Skeleton active title={false} />;
  if (site?.sendsMail === false) {
    return (
      <p>
        {rich('This site does not send email. Ask {operator} for a password reset link.', { operator: <Operator /> })}
      </p>
    );
  }
  if (isSuccess) {
    const description = rich('If {email} has an account, a link is on its way. It works once, within an hour.', {
      email: <bdi dir="ltr">{originalArgs?.email}</bdi>,
    });
    return <Alert type="success" showIcon title={t('Check your email')} description={description} />;
  }
  return (
    <Form name="recover" submission={submission} initialValues={{ email: '' }}>
      <EmailField />
      <Submit label={t('Send Reset Link')} size="large" block />
    </Form>
  );
}
