import { SCREENS } from '@domain/api/screens';
import { INVITATION_DAYS } from '@domain/api/team';
import { AuthCard } from '@frontend/features/auth/auth-card';
import { AuthenticationError } from '@frontend/features/auth/authentication-error';
import { useLinkToken } from '@frontend/features/auth/use-mailed-link';
import { PageName } from '@frontend/features/my-pages/page-name';
import { AcceptInvitation } from '@frontend/features/team/accept-invitation';
import { JoinSteps } from '@frontend/features/team/join-steps';
import { endpoints } from '@frontend/lib/endpoints';
import { failureOf } from '@frontend/lib/failure';
import { rich, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Waiting } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';

const OFFERS = {
  owner: rich(
    'Join this page as an {owner}. An owner can do everything, including managing the team and deleting the page.',
    { owner: <strong>{t('owner')}</strong> },
  ),
  editor: rich(
    'Join this page as an {editor}. An editor can edit the content and the look, publish, and see statistics.',
    { editor: <strong>{t('editor')}</strong> },
  ),
  analyst: rich(
    'Join this page as an {analyst}. An analyst can see and export statistics and history, but not change the page.',
    { analyst: <strong>{t('analyst')}</strong> },
  ),
};

export default function Invitation() {
  const token = useLinkToken();
  const { status, user } = useSession();
  if (status === 'failed') return <AuthenticationError />;
  if (status === 'checking') return <Waiting text={t('Loading...')} />;
  if (!token) return <Unusable />;
  // Signing out clears the API cache, so the check has to start again.
  return <Offer key={`${token} ${user?.id}`} token={token} />;
}

function Offer({ token }: { token: string }) {
  const { user } = useSession();
  const { data: invitation, error, refetch } = endpoints.useSignUpCheckInvitationQuery({ token });

  if (failureOf(error).code === 'invitation_not_found') return <Unusable />;
  if (error) {
    return (
      <AuthCard title={t('Invitation')}>
        <LoadError title={t('The invitation could not be checked')} error={error} onRetry={refetch} />
      </AuthCard>
    );
  }
  if (!invitation) return <Waiting text={t('Checking your invitation...')} />;
  const Steps = user ? AcceptInvitation : JoinSteps;
  return (
    <AuthCard title={t('You are invited')}>
      {invitation.workspaceId ? (
        <p>
          {t(
            'Join the workspace “{name}”, and be {role, select, owner {an owner} editor {an editor} other {an analyst}} of all of its pages.',
            { name: invitation.displayName, role: invitation.role },
          )}
        </p>
      ) : (
        <>
          <PageName page={invitation} />
          <p>{OFFERS[invitation.role]}</p>
        </>
      )}
      <Steps token={token} invitation={invitation} />
    </AuthCard>
  );
}

function Unusable() {
  const { user } = useSession();
  return (
    <AuthCard title={t('This invitation no longer works')}>
      <p>
        {t(
          'An invitation works once, within {days, plural, one {# day} other {# days}}, unless it is withdrawn. If you have already accepted it, the page is in your account. Otherwise, ask for a new one.',
          { days: INVITATION_DAYS },
        )}
      </p>
      <LinkButton type="primary" size="large" to={user ? SCREENS.pages : SCREENS.auth}>
        {user ? t('My Pages') : t('Sign In')}
      </LinkButton>
    </AuthCard>
  );
}
