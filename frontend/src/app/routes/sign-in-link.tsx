import { Alert } from 'antd';
import { SCREENS } from '@domain/api/screens';
import { AuthCard } from '@frontend/features/auth/auth-card';
import { LOGIN_FAILED, useEnterDashboard, useOnceReady } from '@frontend/features/auth/use-enter';
import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { Waiting } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useSubmit } from '@frontend/lib/use-submit';

export default function SignInLink() {
  const token = useLinkToken();
  return <Offer key={token} token={token} />;
}

/** Only the button uses the link up, so a mail scanner that opens it does not. */
function Offer({ token }: { token: string }) {
  const enterDashboard = useEnterDashboard();
  const [checkLink, { data: link }] = endpoints.useRecoveryCheckLinkMutation();
  const [verify] = endpoints.useCodesVerifyMutation();
  const checking = useSubmit<void>(
    () => checkLink({ kind: 'sign-in', token }).unwrap(),
    t('Your link could not be checked. Reload to try again.'),
  );
  const signingIn = useSubmit<void>(() => enterDashboard(verify({ token }).unwrap()), LOGIN_FAILED);
  useOnceReady(checking.submit);

  const error = checking.error ?? signingIn.error;
  if (!link && !error) return <Waiting text={t('Checking your link...')} />;
  return (
    <AuthCard title={t('Sign in')}>
      {error && <Alert type="error" showIcon title={error} />}
      {link && signingIn.errorCode !== 'link_expired' ? (
        <>
          <p>{rich('This link signs you in as {email}.', { email: <strong dir="ltr">{link.email}</strong> })}</p>
          <ActionButton type="primary" size="large" label={t('Sign In')} action={signingIn} />
        </>
      ) : (
        <LinkButton type="primary" size="large" to={SCREENS.auth}>
          {t('Back to Sign In')}
        </LinkButton>
      )}
    </AuthCard>
  );
}
