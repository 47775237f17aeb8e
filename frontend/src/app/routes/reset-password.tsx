import { useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import type { AuthState } from '@frontend/features/auth/auth-state';
import { NEW_PASSWORD_LABELS } from '@frontend/features/auth/fields';
import { MailedLinkScreen } from '@frontend/features/auth/mailed-link-screen';
import { SITE_NAME } from '@frontend/lib/branding';
import { rich, t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';

const WORDS = {
  title: t('Choose a new password'),
  waiting: t('Checking your link...'),
  failure: t('Your link could not be checked. Please try again.'),
  passwordLabels: NEW_PASSWORD_LABELS,
  greeting: { title: t('Password changed'), description: t('Your other devices have been signed out.') },
};

/** For someone whom the operator has invited, and who has never had a password. */
const WELCOME_WORDS = {
  ...WORDS,
  title: t('Welcome to {site}', { site: SITE_NAME }),
  greeting: { title: t('Welcome to {site}', { site: SITE_NAME }) },
};

export default function ResetPassword() {
  const isWelcome = new URLSearchParams(useLocation().hash.slice(1)).has('welcome');
  return (
    <MailedLinkScreen
      kind="reset"
      words={isWelcome ? WELCOME_WORDS : WORDS}
      explain={(address) => {
        const email = <strong dir="ltr">{address}</strong>;
        return isWelcome
          ? rich('Your page is waiting. Choose a password for {email}.', { email })
          : rich('It is for {email}, and signs that account out everywhere else.', { email });
      }}
      whenExpired={
        <LinkButton type="primary" size="large" to={SCREENS.auth} state={{ mode: 'forgot' } satisfies AuthState}>
          {t('Get a New Link')}
        </LinkButton>
      }
    />
  );
}
