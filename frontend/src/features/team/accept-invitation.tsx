import { Alert, Button } from 'antd';
import { useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { loadUrl, urlOf } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { Aside } from '../auth/auth-card';
import { useSignOut } from '../auth/use-sign-out';
import { useMyPages, usePageUrls } from '../my-pages/use-my-pages';
import type { InvitationProps } from './join-steps';

export function AcceptInvitation({ token, invitation: { pageId, workspaceId, displayName } }: InvitationProps) {
  const { user } = useSession();
  const { pages, isLoaded } = useMyPages();
  const { urlOnPage } = usePageUrls();
  const { pathname, hash } = useLocation();
  const signOut = useSignOut(pathname + hash);
  const [accept, { isSuccess }] = endpoints.useInvitationsAcceptMutation();
  const withActionId = useActionId();
  const ofPage = isLoaded ? urlOnPage(pageId, SCREENS.dashboard) : urlOf(SCREENS.dashboard, pageId);
  const dashboard = workspaceId ? urlOf(`${SCREENS.pages}?workspace=${workspaceId}`) : ofPage;

  const { submit, isSubmitting, error, errorCode } = useSubmit<void>(async () => {
    const { role } = await withActionId({ token }, (keyed) => accept(keyed).unwrap());
    loadUrl(dashboard, {
      title: t('Invitation accepted'),
      description: t(
        'You are now {role, select, owner {an owner} editor {an editor} other {an analyst}} of {displayName}.',
        { role, displayName },
      ),
    });
  }, t('The invitation could not be accepted. Please try again.'));

  const isMember = errorCode === 'already_member' || pages.some(({ id, ownRole }) => id === pageId && ownRole);
  return (
    <>
      <p className="muted">
        {rich('You are signed in as {account}.', { account: <strong dir="auto">{user?.accountName}</strong> })}
      </p>
      {isMember ? (
        <>
          <Alert type="info" showIcon title={t('You are already on this team, and your role stays as it is.')} />
          <Button type="primary" size="large" href={dashboard}>
            {workspaceId ? t('My Pages') : t('Open the Page')}
          </Button>
        </>
      ) : (
        <>
          {error && <Alert type="error" showIcon title={error} />}
          <Button type="primary" size="large" loading={isSubmitting || isSuccess} onClick={() => submit()}>
            {t('Accept Invitation')}
          </Button>
        </>
      )}
      <Aside action={t('Use another account')} onClick={() => void signOut('here')} />
    </>
  );
}
