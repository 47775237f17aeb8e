import { roleAllows } from '@domain/access/roles';
import type { Workspace, WorkspaceMember } from '@domain/api/workspaces';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { RoleSelect } from '../team/role-select';
import { ROLE_NAMES } from '../team/role-words';

function consequenceFor({ accountName, ownPages }: WorkspaceMember): string {
  const ends = t(
    '{accountName} loses access at once. Their API keys and links to reports stop working, and drafts get new links.',
    { accountName },
  );
  const stays = t(
    '{count, plural, one {A role of their own stays on # page.} other {Roles of their own stay on # pages.}}',
    {
      count: ownPages,
    },
  );
  return ownPages > 0 ? `${ends} ${stays}` : ends;
}

export function WorkspacePeople({ workspace: { id, role } }: { workspace: Workspace }) {
  const { data: people, isError, refetch } = endpoints.usePeopleListQuery(id, FRESH);
  const [setRole] = endpoints.usePeopleSetRoleMutation();
  const [remove] = endpoints.usePeopleRemoveMutation();
  const { user } = useSession();
  const canManage = roleAllows(role, 'manage');
  const isOnlyOwner = canManage && people?.filter((person) => person.role === 'owner').length === 1;

  return (
    <Panel title={t('People')} description={t('Each has their role on all of its pages.')}>
      {!people && <NotLoaded isError={isError} title={t('Failed to load the team')} onRetry={refetch} />}
      <Rows label={t('People')}>
        {people?.map((person) => {
          const { userId, accountName } = person;
          const isMe = userId === user?.id;
          return (
            <Row
              key={userId}
              title={accountName}
              tag={isMe && <Chip tone="good">{t('You')}</Chip>}
              note={t('Joined {day}', { day: formatDay(person.joinedAt) })}
            >
              {canManage && !isMe ? (
                <RoleSelect {...person} save={(next) => setRole({ id, userId, body: { role: next } })} />
              ) : (
                <span>{ROLE_NAMES[person.role]}</span>
              )}
              {(isMe ? !isOnlyOwner : canManage) && (
                <ConfirmRemoval
                  verb={isMe ? t('Leave') : t('Remove')}
                  name={accountName}
                  consequence={consequenceFor(person)}
                  done={isMe ? t('You left the workspace') : t('Member removed')}
                  onRemove={() => remove({ id, userId }).unwrap()}
                />
              )}
            </Row>
          );
        })}
      </Rows>
    </Panel>
  );
}
