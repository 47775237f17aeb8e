import { EllipsisOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import { ROLES } from '@domain/access/roles';
import type { Member } from '@domain/api/team';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import { Rows } from '@frontend/lib/ui/rows';
import { useCan, useMyPages } from '../my-pages/use-my-pages';
import { HandOverDialog, LeaveDialog, type MemberDialog, RemoveDialog } from './member-dialogs';
import { RoleSelect } from './role-select';
import { ROLE_NAMES } from './role-words';

export function MembersPanel() {
  const { data: members, isError, refetch } = endpoints.useMembersListQuery(undefined, FRESH);
  const [setRole] = endpoints.useMembersSetRoleMutation();
  const { user } = useSession();
  const { current } = useMyPages();
  const canManage = useCan('manage');
  // A workspace's owners run its pages, but only a page's own owners decide who owns it.
  const isOwnOwner = current?.ownRole === 'owner';
  const roles = ROLES.filter((role) => isOwnOwner || role !== 'owner');
  const [asking, setAsking] = useState<{ Dialog: MemberDialog; member: Member }>();

  return (
    <Panel title={t('Members')}>
      {(isError || !members) && <NotLoaded isError={isError} title={t('Failed to load the team')} onRetry={refetch} />}
      <Rows>
        {members?.map((member) => {
          const { userId, ownRole } = member;
          const isMe = userId === user?.id;
          const mayChange = canManage && !isMe && (ownRole !== 'owner' || isOwnOwner);
          const ask = (Dialog: MemberDialog) => setAsking({ Dialog, member });
          return (
            <li key={member.userId}>
              <div>
                <strong dir="auto">{member.accountName}</strong> {isMe && <Chip tone="good">{t('You')}</Chip>}
                <p className="muted">
                  {member.role === ownRole
                    ? t('Joined {day}', { day: formatDay(member.joinedAt) })
                    : t('{role} through the workspace', { role: ROLE_NAMES[member.role] })}
                </p>
              </div>
              <div className="row">
                {mayChange && ownRole ? (
                  <>
                    <RoleSelect
                      {...member}
                      role={ownRole}
                      roles={roles}
                      save={(role) => setRole({ userId, body: { role } })}
                    />
                    <MemberMenu member={member} mayHandOver={isOwnOwner} onChoose={ask} />
                  </>
                ) : (
                  <span>{ROLE_NAMES[member.role]}</span>
                )}
                {isMe && ownRole && !current?.isOnlyOwner && (
                  <Button onClick={() => ask(LeaveDialog)}>{t('Leave')}</Button>
                )}
              </div>
            </li>
          );
        })}
      </Rows>
      {current?.isOnlyOwner && current.memberCount > 1 && (
        <small className="muted">{t('You are the only owner. To leave, first hand the page over.')}</small>
      )}
      {asking && <asking.Dialog member={asking.member} onClose={() => setAsking(undefined)} />}
    </Panel>
  );
}

interface MenuProps {
  member: Member;
  mayHandOver: boolean;
  onChoose: (dialog: MemberDialog) => void;
}

function MemberMenu({ member, mayHandOver, onChoose }: MenuProps) {
  const handOver = { key: 'hand-over', label: t('Hand Over the Page'), onClick: () => onChoose(HandOverDialog) };
  const remove = { key: 'remove', label: t('Remove'), danger: true, onClick: () => onChoose(RemoveDialog) };
  return (
    <MenuButton
      items={mayHandOver ? [handOver, remove] : [remove]}
      icon={<EllipsisOutlined />}
      aria-label={t('More for {accountName}', { accountName: member.accountName })}
    />
  );
}
