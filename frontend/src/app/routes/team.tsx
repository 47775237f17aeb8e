import { ROLES } from '@domain/access/roles';
import { useCan, useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { usePage } from '@frontend/features/page/use-page';
import { InvitePanel } from '@frontend/features/team/invite-panel';
import { MembersPanel } from '@frontend/features/team/members-panel';
import { ROLE_NAMES, ROLE_SUMMARIES } from '@frontend/features/team/role-words';
import { PageWorkspace } from '@frontend/features/workspaces/page-workspace';
import { rich, t } from '@frontend/lib/language';
import { Screen } from '@frontend/lib/ui/layout';
import { Tips } from '@frontend/lib/ui/tips';

const ROLE_LINES = ROLES.map((role) =>
  t('{role}: {summary}', { role: ROLE_NAMES[role], summary: ROLE_SUMMARIES[role] }),
);

export default function Team() {
  const { current } = useMyPages();
  const username = (usePage().page ?? current)?.username;
  const canManage = useCan('manage');
  return (
    <Screen
      title={t('Team')}
      description={rich('Who works on {page}. Everyone signs in with their own account.', {
        page: <bdi dir="ltr">@{username}</bdi>,
      })}
      isNarrow
    >
      <MembersPanel />
      {current?.workspaceId && <PageWorkspace />}
      {canManage ? <InvitePanel /> : <Tips title={t('Roles')} tips={ROLE_LINES} />}
    </Screen>
  );
}
