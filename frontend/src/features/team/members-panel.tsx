import { EllipsisOutlined } from '@ant-design/icons';
import { Button, Select, Skeleton } from 'antd';
import { useState } from 'react';
import { type Role, ROLES } from '@domain/access/roles';
import type { Member } from '@domain/api/team';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import { Rows } from '@frontend/lib/ui/rows';
import { useCan, useMyPages } from '../my-pages/use-my-pages';
import { HandOverDialog, LeaveDialog, type MemberDialog, RemoveDialog } from './member-dialogs';
import { ROLE_NAMES, ROLE_SUMMARIES } from './role-words';
import styles from './team.module.css';

const ROLE_OPTIONS = ROLES.map((value) => ({ value, label: ROLE_NAMES[value] }));
const CHANGE_FAILED = { title: t('Update Failed'), fallback: t('The role could not be changed. Please try again.') };

export function MembersPanel() {
  const { data: members, isError, refetch } = endpoints.useMembersListQuery(undefined, FRESH);
  const { user } = useSession();
  const { current } = useMyPages();
  const canManage = useCan('manage');
  const [asking, setAsking] = useState<{ Dialog: MemberDialog; member: Member }>();

  return (
    <Panel title={t('Members')}>
      {isError && <LoadError title={t('Failed to load the team')} onRetry={refetch} />}
      {!members && !isError && <Skeleton active title={false} />}
      <Rows>
        {members?.map((member) => {
          const isMe = member.userId === user?.id;
          const ask = (Dialog: MemberDialog) => setAsking({ Dialog, member });
          return (
            <li key={member.userId}>
              <div>
                <strong dir="auto">{member.accountName}</strong> {isMe && <Chip tone="good">{t('You')}</Chip>}
                <p className="muted">{t('Joined {day}', { day: formatDay(member.joinedAt) })}</p>
              </div>
              <div className="row">
                {canManage && !isMe ? (
                  <>
                    <RoleSelect member={member} />
                    <MemberMenu member={member} onChoose={ask} />
                  </>
                ) : (
                  <span>{ROLE_NAMES[member.role]}</span>
                )}
                {isMe && !current?.isOnlyOwner && <Button onClick={() => ask(LeaveDialog)}>{t('Leave')}</Button>}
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

function RoleSelect({ member: { userId, accountName, role } }: { member: Member }) {
  const [changeRole, { isLoading, originalArgs }] = endpoints.useMembersSetRoleMutation();
  async function change(next: Role): Promise<void> {
    const { error } = await changeRole({ userId, body: { role: next } });
    if (error) reportFailure(error, CHANGE_FAILED, () => void change(next));
    else
      toast({
        title: t('Role changed'),
        description: t('{accountName} is now {role, select, owner {an owner} editor {an editor} other {an analyst}}.', {
          role: next,
          accountName,
        }),
      });
  }
  return (
    <Select<Role>
      aria-label={t('Role of {accountName}', { accountName })}
      style={{ minWidth: 116 }}
      virtual={false}
      listHeight={320}
      popupMatchSelectWidth={280}
      options={ROLE_OPTIONS}
      optionRender={({ label, value }) => (
        <div className={styles.role}>
          {label} <small className="muted">{ROLE_SUMMARIES[value as Role]}</small>
        </div>
      )}
      value={isLoading ? originalArgs?.body.role : role}
      loading={isLoading}
      onChange={(next) => void (isLoading || change(next))}
    />
  );
}

function MemberMenu({ member, onChoose }: { member: Member; onChoose: (dialog: MemberDialog) => void }) {
  const items = [
    { key: 'hand-over', label: t('Hand Over the Page'), onClick: () => onChoose(HandOverDialog) },
    { key: 'remove', label: t('Remove'), danger: true, onClick: () => onChoose(RemoveDialog) },
  ];
  return (
    <MenuButton
      items={items}
      icon={<EllipsisOutlined />}
      aria-label={t('More for {accountName}', { accountName: member.accountName })}
    />
  );
}
