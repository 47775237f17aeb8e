import { SCREENS } from '@domain/api/screens';
import { MailedLinkScreen } from '@frontend/features/auth/mailed-link-screen';
import { WELCOME } from '@frontend/features/auth/use-enter';
import { LinkButton } from '@frontend/lib/ui/link-button';

const WORDS = {
  title: 'Confirm your email',
  waiting: 'Confirming your email...',
  failure: 'Your email could not be confirmed. Please try again.',
  passwordLabel: 'Password',
  greeting: WELCOME,
};

export default function ConfirmEmail() {
  return (
    <MailedLinkScreen
      kind="confirm"
      words={WORDS}
      explain={(email) => (
        <>
          The sign-up came from another browser, so choose the password for <strong>{email}</strong> here. If that was
          you, it can be the same one.
        </>
      )}
      whenExpired={
        <>
          <p>Sign in to continue. If your email is still unconfirmed, you can get a new link there.</p>
          <LinkButton type="primary" size="large" to={SCREENS.auth}>
            Sign In
          </LinkButton>
        </>
      }
    />
  );
}
