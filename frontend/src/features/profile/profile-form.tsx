import { Button, Form as AntForm, Input } from 'antd';
import { NAME_HELD_DAYS } from '../../../../domain/page/former-usernames';
import {
  MAX_BIO_LENGTH,
  parseBio,
  parseDisplayName,
  parseUsername,
  usernameKey,
  type Profile,
} from '../../../../domain/page/profile';
import { toast } from '../../lib/toast/toast';
import { counter, Form, ruleOf, VERBATIM } from '../../lib/ui/form';
import { useFormChanges } from '../../lib/use-form-changes';
import { useSubmit } from '../../lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';

type Values = Pick<Profile, 'username' | 'displayName' | 'bio'>;

export function ProfileForm({ page }: PageProps) {
  const { username, displayName, bio } = page;
  const { save } = useEdit();
  const [form] = AntForm.useForm<Values>();
  const typedUsername = AntForm.useWatch('username', form) ?? username;
  const sendChanges = useFormChanges(form, { username, displayName, bio });

  const submission = useSubmit<Values>(
    async () => {
      await sendChanges((changes) => save({ type: 'UpdatePage', changes }));
      toast({ title: 'Profile Updated', description: 'Your profile has been updated successfully.' });
    },
    'Failed to update profile',
    'Update Failed',
  );
  const isRenaming = usernameKey(typedUsername.trim()) !== usernameKey(username);

  return (
    <Form name="profile" form={form} submission={submission} initialValues={{ username, displayName, bio }}>
      <AntForm.Item name="displayName" label="Display Name" rules={ruleOf(parseDisplayName)}>
        <Input autoComplete="name" dir="auto" />
      </AntForm.Item>
      <AntForm.Item
        name="username"
        label="Username"
        rules={ruleOf(parseUsername)}
        extra={
          isRenaming &&
          `Your old address will lead to the new one, and nobody else can take it for ${NAME_HELD_DAYS} days.`
        }
      >
        <Input prefix={<span className="muted">/u/</span>} autoComplete="off" {...VERBATIM} />
      </AntForm.Item>
      <AntForm.Item name="bio" label="Bio" rules={ruleOf(parseBio)}>
        <Input.TextArea rows={3} count={counter(MAX_BIO_LENGTH)} placeholder="A line or two about you" dir="auto" />
      </AntForm.Item>
      <Button type="primary" htmlType="submit" loading={submission.isSubmitting}>
        Save Changes
      </Button>
    </Form>
  );
}
