import { Form as AntForm, Input } from 'antd';
import { NAME_HELD_DAYS } from '@domain/page/former-usernames';
import { PAGE_FIELDS } from '@domain/page/page-fields';
import { parseUsername, usernameKey } from '@domain/page/profile';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { toast } from '@frontend/lib/toast/toast';
import { counter, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { UsernameInput } from '../auth/username-input';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import { useProfileForm } from './use-profile-form';

const LABELS = { displayName: t('Display Name'), username: t('Username'), bio: t('Bio') };

export function ProfileForm({ page, onSaved }: PageProps & { onSaved?: () => void }) {
  const { username } = page;
  const canRename = useCan('manage');
  const { form, saved, tracker, saveChanges, hasConflicts, conflictNotice } = useProfileForm(page, LABELS);
  const typedUsername = AntForm.useWatch('username', form) ?? username;

  const submission = useSubmit<typeof saved>(
    async (_values, isStillOpen) => {
      if (!(await saveChanges())) return;
      toast({ title: t('Profile Updated'), description: t('Your profile has been updated successfully.') });
      if (isStillOpen()) onSaved?.();
    },
    t('Failed to update profile'),
    t('Update Failed'),
  );
  const isRenaming = usernameKey(typedUsername.trim()) !== usernameKey(username);
  const renameNote =
    isRenaming &&
    t(
      'Your old address will lead to the new one, and nobody else can take it for {days, plural, one {# day} other {# days}}.',
      { days: NAME_HELD_DAYS },
    );

  return (
    <Form name="profile" form={form} tracker={tracker} submission={submission} initialValues={saved}>
      <AntForm.Item name="displayName" label={LABELS.displayName} rules={ruleOf(PAGE_FIELDS.displayName.rule)}>
        <Input autoComplete="name" dir="auto" />
      </AntForm.Item>
      <AntForm.Item name="bio" label={LABELS.bio} rules={ruleOf(PAGE_FIELDS.bio.rule)}>
        <Input.TextArea
          rows={3}
          count={counter(PAGE_FIELDS.bio.maxLength)}
          placeholder={t('A line or two about you')}
          dir="auto"
        />
      </AntForm.Item>
      <AntForm.Item
        hidden={IS_ON_DRAFT}
        name="username"
        label={LABELS.username}
        rules={ruleOf(parseUsername)}
        extra={canRename ? renameNote : t('Only an owner can change the username.')}
      >
        <UsernameInput readOnly={!canRename} variant={canRename ? undefined : 'filled'} />
      </AntForm.Item>
      {conflictNotice}
      <div className={onSaved && 'form-buttons'}>
        <Submit label={t('Save Changes')} disabled={hasConflicts} />
      </div>
    </Form>
  );
}
