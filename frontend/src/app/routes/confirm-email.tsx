import { SCREENS } from '@domain/api/screens';
import { PASSWORD_LABELS } from '@frontend/features/auth/fields';
import { MailedLinkScreen } from '@frontend/features/auth/mailed-link-screen';
import { WELCOME } from '@frontend/features/auth/use-enter';
import { rich, t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';

const WORDS = {
  title: t('Confirm your email'),
  waiting: t('Confirming your email...'),
  failure: t('Your email could not be confirmed. Please try again.'),
  passwordLabels: PASSWORD_LABELS,
  greeting: WELCOME,
};

export default function ConfirmEmail() {
  return (
    <MailedLinkScreen
      kind="confirm"
      words={WORDS}
      explain={(email) =>
        rich(
          'The sign-up came from another browser, so choose the password for {email} here. If that was you, it can be the same one.',
          { email: <strong dir="ltr">{email}</strong> },
        )
      }
      whenExpired={
        <>
          <p>{t('Sign in to continue. If your email is still unconfirmed, you can get a new link there.')}</p>
          <LinkButton type="primary" size="large" to={SCREENS.auth}>
            {t('Sign In')}
          </LinkButton>
        </>
      }
    />
  );
}
