import { Select } from 'antd';
import { useState } from 'react';
import { type Role, ROLES } from '@domain/access/roles';
import { reportFailure } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ROLE_NAMES, ROLE_SUMMARIES } from './role-words';
import styles from './team.module.css';

const CHANGE_FAILED = { title: t('Update Failed'), fallback: t('The role could not be changed. Please try again.') };

interface Props {
  accountName: string;
  role: Role;
  /** Those that may be chosen. */
  roles?: readonly Role[];
  save: (role: Role) => Promise<{ error?: unknown }>;
}

export function RoleSelect({ accountName, role, roles = ROLES, save }: Props) {
  const [saving, setSaving] = useState<Role>();

  async function change(next: Role): Promise<void> {
    setSaving(next);
    const { error } = await save(next);
    setSaving(undefined);
    if (error) return reportFailure(error, CHANGE_FAILED, () => void change(next));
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
      listHeight={320}
      popupMatchSelectWidth={280}
      options={roles.map((value) => ({ value, label: ROLE_NAMES[value] }))}
      optionRender={({ label, value }) => (
        <div className={styles.role}>
          {label} <small className="muted">{ROLE_SUMMARIES[value as Role]}</small>
        </div>
      )}
      value={saving ?? role}
      loading={saving !== undefined}
      onChange={(next) => void (saving ?? change(next))}
    />
  );
}
