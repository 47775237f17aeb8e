import { Form as AntForm, Input, Radio } from 'antd';
import type { Role } from '@domain/access/roles';
import { parseEmail } from '@domain/accounts/email';
import { INVITATION_DAYS, type NewInvitation } from '@domain/api/team';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast, type Toast } from '@frontend/lib/toast/toast';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { useMyPages } from '../my-pages/use-my-pages';
import { InvitationList } from './invitation-list';
import { ROLE_NAMES, ROLE_SUMMARIES } from './role-words';
import styles from './team.module.css';

interface Values {
  role: Role;
  email?: string;
}

const IN_WORKSPACE = {
  ...ROLE_SUMMARIES,
  owner: t('Can manage the workspace and its pages, but cannot delete a page or change who owns it.'),
};

const optionsFor = (roles: Role[], summaries: Record<Role, string>) =>
  roles.map((role) => ({
    value: role,
    label: (
      <span className={styles.role}>
        {ROLE_NAMES[role]} <small className="muted">{summaries[role]}</small>
      </span>
    ),
  }));

function outcomeOf({ email, mailSent, url }: NewInvitation): Toast {
  if (mailSent) return { title: t('Invitation sent'), description: email ?? undefined };
  const action = { label: t('Copy'), run: () => void copyText(t('Invitation link'), url) };
  return email
    ? {
        title: t('The email could not be sent'),
        description: t('The link works, so send it yourself.'),
        variant: 'destructive',
        action,
      }
    : { title: t('Invitation link ready'), description: t('Send it to the person you are inviting.'), action };
}

/** To this tab's page, or else to a workspace. */
export function InvitePanel({ workspaceId: id }: { workspaceId?: string }) {
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  const mayAddOwner = useMyPages().current?.ownRole === 'owner' || id !== undefined;
  const roles: Role[] = mayAddOwner ? ['editor', 'analyst', 'owner'] : ['editor', 'analyst'];
  const [invite] = endpoints.useInvitationsCreateMutation();
  const [inviteToWorkspace] = endpoints.usePeopleInviteMutation();
  const withActionId = useActionId();
  const [form] = AntForm.useForm<Values>();
  const isByMail = Boolean(AntForm.useWatch('email', form)?.trim());

  const submission = useSubmit(async ({ role, email }: Values) => {
    const values = { role, email: email?.trim() ? parseEmail(email) : undefined };
    toast(
      outcomeOf(
        await withActionId(values, (keyed) => (id ? inviteToWorkspace({ id, ...keyed }) : invite(keyed)).unwrap()),
      ),
    );
    form.setFieldValue('email', '');
  }, t('The invitation could not be made. Please try again.'));

  return (
    <Panel
      title={t('Invite Someone')}
      description={t(
        'An invitation works once, within {days, plural, one {# day} other {# days}}, for whoever has its link.',
        { days: INVITATION_DAYS },
      )}
    >
      <Form<Values>
        name="invite"
        subject={id}
        form={form}
        submission={submission}
        initialValues={{ role: 'editor', email: '' }}
      >
        <AntForm.Item name="role">
          <Radio.Group
            vertical
            aria-label={t('Role')}
            options={optionsFor(roles, id ? IN_WORKSPACE : ROLE_SUMMARIES)}
          />
        </AntForm.Item>
        {sendsMail && (
          <AntForm.Item
            name="email"
            label={t('Email (optional)')}
            extra={t('Leave it empty to get a link that you send yourself.')}
            rules={ruleOf((email) => email.trim() && parseEmail(email))}
          >
            <Input type="email" autoComplete="off" placeholder={t('them@example.com')} dir="ltr" {...VERBATIM} />
          </AntForm.Item>
        )}
        <Submit label={isByMail ? t('Send Invitation') : t('Create Invitation Link')} />
      </Form>
      <InvitationList workspaceId={id} />
    </Panel>
  );
}
