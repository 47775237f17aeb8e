import { Alert, Button } from 'antd';
import { useEffect, useRef } from 'react';
import { SCREENS } from '../../../../domain/api/screens';
import { authApi } from '../../features/auth/auth-api';
import { AuthCard } from '../../features/auth/auth-card';
import { useMailedLink } from '../../features/auth/use-mailed-link';
import { useSession } from '../../lib/session';
import { Waiting } from '../../lib/ui/layout';
import { LinkButton } from '../../lib/ui/link-button';
import { useSubmit } from '../../lib/use-submit';

export default function ConfirmEmail() {
  const { status } = useSession();
  const { token, enter } = useMailedLink();
  const [confirm] = authApi.useConfirmMutation();
  const { submit, error, errorCode } = useSubmit<void>(async () => {
    enter(await confirm({ token }).unwrap(), {
      title: 'Welcome!',
      description: 'Your account has been created successfully.',
    });
  }, 'Your email could not be confirmed. Please try again.');

  // After the first session check, whose answer could otherwise replace the new cookie.
  const triedToken = useRef<string>();
  useEffect(() => {
    if (status === 'checking' || triedToken.current === token) return;
    triedToken.current = token;
    submit();
  });

  if (!error) return <Waiting text="Confirming your email..." />;
  return (
    <AuthCard title="Confirm your email">
      <Alert type="error" showIcon title={error} />
      {errorCode === 'link_expired' ? (
        <>
          <p>Sign in to continue. If your email is still unconfirmed, you can get a new link there.</p>
          <LinkButton type="primary" size="large" to={SCREENS.auth}>
            Sign In
          </LinkButton>
        </>
      ) : (
        <Button type="primary" size="large" onClick={() => submit()}>
          Try Again
        </Button>
      )}
    </AuthCard>
  );
}
