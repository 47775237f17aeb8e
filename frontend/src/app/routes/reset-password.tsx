import { SCREENS } from '@domain/api/screens';
import type { AuthState } from '@frontend/features/auth/auth-state';
import { NEW_PASSWORD_LABELS } from '@frontend/features/auth/fields';
import { MailedLinkScreen } from '@frontend/features/auth/mailed-link-screen';
import { rich, t } from '@frontend/lib/language';
import { LinkButton } from '@frontend/lib/ui/link-button';

const WORDS = {
  title: t('Choose a new password'),
  waiting: t('Checking your link...'),
  failure: t('Your link could not be checked. Please try again.'),
  passwordLabels: NEW_PASSWORD_LABELS,
  greeting: { title: t('Password changed'), description: t('Your other devices have been signed out.') },
};

export default function ResetPassword() {
  return (
    <MailedLinkScreen
      kind="reset"
      words={WORDS}
      explain={(email) =>
        rich('It is for {email}, and signs that account out everywhere else.', {
          email: <strong dir="ltr">{email}</strong>,
        })
      }
      whenExpired={
        <LinkButton type="primary" size="large" to={SCREENS.auth} state={{ mode: 'forgot' } satisfies AuthState}>
          {t('Get a New Link')}
        </LinkButton>
      }
    />
  );
}
