import { CopyOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import type { Invitation } from '@domain/api/team';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Chip } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';
import { ROLE_NAMES } from './role-words';
import styles from './team.module.css';

const WITHDRAWING_FAILED = {
  title: t('Withdrawing Failed'),
  fallback: t('The invitation still works. Please try again.'),
};

export function InvitationList({ workspaceId = '' }: { workspaceId?: string }) {
  const ofPage = endpoints.useInvitationsListQuery(undefined, { ...FRESH, skip: Boolean(workspaceId) });
  const ofWorkspace = endpoints.usePeopleInvitedQuery(workspaceId, { ...FRESH, skip: !workspaceId });
  const { data = [], isError, refetch } = workspaceId ? ofWorkspace : ofPage;
  if (isError) return <LoadError title={t('Failed to load the open invitations')} onRetry={refetch} />;
  if (data.length === 0) return null;
  const newestFirst = [...data].sort((a, b) => b.expiresAt.localeCompare(a.expiresAt));
  return (
    <>
      <h3 style={{ marginTop: 12 }}>{t('Open Invitations')}</h3>
      <Rows label={t('Open invitations')}>
        {newestFirst.map((invitation) => (
          <Row key={invitation.id} invitation={invitation} workspaceId={workspaceId} />
        ))}
      </Rows>
    </>
  );
}

function Row({ invitation, workspaceId }: { invitation: Invitation; workspaceId: string }) {
  const { id, role, email, url, expiresAt, mailProblem } = invitation;
  const [fromPage, ofPage] = endpoints.useInvitationsWithdrawMutation();
  const [fromWorkspace, ofWorkspace] = endpoints.usePeopleWithdrawMutation();
  async function takeBack(): Promise<void> {
    const { error } = await (workspaceId ? fromWorkspace({ id: workspaceId, invitationId: id }) : fromPage(id));
    if (error) reportFailure(error, WITHDRAWING_FAILED, () => void takeBack());
    else toast({ title: t('Invitation withdrawn'), description: t('Its link no longer works.') });
  }
  return (
    <li>
      <div>
        <strong dir="auto">{email ?? t('Invited by link')}</strong>{' '}
        <Chip tone={role === 'owner' ? 'accent' : 'neutral'}>{ROLE_NAMES[role]}</Chip>
        <p className={styles.link} dir="ltr">
          {url}
        </p>
        <p className="muted">{t('Expires {day}', { day: formatDay(expiresAt) })}</p>
        {mailProblem && <Alert type="warning" showIcon title={mailProblem} style={{ marginTop: 8 }} />}
      </div>
      <div className="row">
        <Button icon={<CopyOutlined aria-hidden />} onClick={() => void copyText(t('Invitation link'), url)}>
          {t('Copy Link')}
        </Button>
        <Button danger loading={ofPage.isLoading || ofWorkspace.isLoading} onClick={() => void takeBack()}>
          {t('Withdraw')}
        </Button>
      </div>
    </li>
  );
}
