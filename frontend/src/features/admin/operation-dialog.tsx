import { DownOutlined } from '@ant-design/icons';
import { Button, Form as AntForm, type FormItemProps, Input, Radio } from 'antd';
import { type ReactNode, useState } from 'react';
import { ROLES } from '@domain/access/roles';
import { parseEmail } from '@domain/accounts/email';
import type { ActionFields, ActionResult } from '@domain/api/admin';
import { parseHost } from '@domain/hosts/host';
import { LIMITS } from '@domain/limits';
import { parseUsername } from '@domain/page/profile';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { counter, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import { ROLE_NAMES } from '../team/role-words';
import type { Operation } from './operations';

const operationApi = endpoints.injectEndpoints({
  endpoints: (build) => ({
    operate: build.mutation<ActionResult | null, { path: string; body: object }>({
      query: ({ path, body }) => ({ method: 'POST', url: `admin/${path}`, body }),
      invalidatesTags: ['admin'],
    }),
  }),
});

const ROLE_LABELS = { ...ROLE_NAMES, none: t('None') };

const FIELDS: Record<keyof ActionFields, FormItemProps & { children: ReactNode }> = {
  reason: {
    label: t('Reason'),
    extra: t('They are told this, and whom to ask.'),
    children: <Input.TextArea rows={3} count={counter(LIMITS.reasonLength)} />,
  },
  email: {
    label: t('Email'),
    rules: ruleOf(parseEmail),
    children: <Input dir="ltr" type="email" autoComplete="off" {...VERBATIM} />,
  },
  username: {
    label: t('Username'),
    rules: ruleOf(parseUsername),
    children: <Input dir="ltr" autoComplete="off" {...VERBATIM} />,
  },
  host: {
    label: t('Domain'),
    rules: ruleOf(parseHost),
    children: <Input dir="ltr" inputMode="url" autoComplete="off" {...VERBATIM} />,
  },
  role: {
    initialValue: 'editor',
    children: (
      <Radio.Group
        aria-label={t('Role')}
        options={[...ROLES, 'none' as const].map((value) => ({ value, label: ROLE_LABELS[value] }))}
      />
    ),
  },
};

interface Props {
  operation: Operation;
  /** What it is done to. */
  name?: string;
}

function OperationDialog({ operation, name, onClose }: Props & { onClose: () => void }) {
  const { label, effect, path, action, fields = [], isDangerous, aboutLink } = operation;
  const [operate] = operationApi.useOperateMutation();
  const [link, setLink] = useState<string>();
  const submission = useSubmit(async (values: ActionFields, isStillOpen) => {
    const result = await operate({ path, body: { action, ...values } }).unwrap();
    if (result?.link) return setLink(result.link);
    toast({ title: aboutLink ? t('Link mailed') : t('Done') });
    if (isStillOpen()) onClose();
  }, t('That did not go through. Please try again.'));

  return (
    <Dialog
      title={name ? rich('{label}: {value}', { label, value: <bdi>{name}</bdi> }) : label}
      width={460}
      onClose={onClose}
    >
      <div className="stack">
        <p>{link ? aboutLink : effect}</p>
        {link ? (
          <Copyable label={t('Link')} text={link} />
        ) : (
          <Form name="operation" subject={`${path}/${action ?? ''}`} submission={submission}>
            {fields.map((field) => (
              <AntForm.Item key={field} name={field} {...FIELDS[field]} />
            ))}
            <Submit label={label} block danger={isDangerous} />
          </Form>
        )}
      </div>
    </Dialog>
  );
}

export function OperationButton({ disabled, ...props }: Props & { disabled?: boolean }) {
  const dialog = useDialog<Props>();
  return (
    <>
      <Button danger={props.operation.isDangerous} disabled={disabled} onClick={() => dialog.open(props)}>
        {props.operation.label}
      </Button>
      {dialog.subject && <OperationDialog {...dialog.subject} onClose={dialog.close} />}
    </>
  );
}

export function OperationMenu({ operations, name }: { operations: Operation[]; name: string }) {
  const dialog = useDialog<Operation>();
  const items = operations.map((operation) => ({
    key: operation.action ?? operation.path,
    label: operation.label,
    danger: operation.isDangerous,
    onClick: () => dialog.open(operation),
  }));
  return (
    <>
      <MenuButton items={items} aria-label={t('Actions for {name}', { name })}>
        {t('Actions')} <DownOutlined aria-hidden />
      </MenuButton>
      {dialog.subject && <OperationDialog operation={dialog.subject} name={name} onClose={dialog.close} />}
    </>
  );
}
