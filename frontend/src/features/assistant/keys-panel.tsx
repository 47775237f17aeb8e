import { Alert, Button, Form as AntForm, Input, Radio } from 'antd';
import { KEY_ACCESS, type KeyView, MCP_PATH, type NewKey, parseKeyName } from '@domain/api/keys';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { failureOf, reportFailure } from '@frontend/lib/failure';
import { formatDay, lastUsed } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Confirm } from '@frontend/lib/ui/confirm';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useUnsaved } from '@frontend/lib/unsaved/store';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { useCan, useMyPages } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import { ACCESS_LABELS } from '../security/access-labels';
import styles from './assistant.module.css';

const REVOKING_FAILED = { title: t('Revoking Failed'), fallback: t('The key still works. Please try again.') };

export function KeysPanel({ page }: PageProps) {
  const { data: keys, isError, refetch } = endpoints.useApiKeysListQuery(undefined, FRESH);
  const [createKey] = endpoints.useApiKeysCreateMutation();
  const [created, setCreated] = useUnsaved<NewKey>('keys/new', { isSecret: true });
  const [form] = AntForm.useForm<Pick<KeyView, 'name' | 'access'>>();
  const { isPersonal } = useMyPages();
  const canEdit = useCan('edit');
  const withActionId = useActionId();
  const submission = useSubmit(async (values: Pick<KeyView, 'name' | 'access'>) => {
    const access = canEdit ? values.access : 'read';
    setCreated(await withActionId({ ...values, access }, (keyed) => createKey(keyed).unwrap()));
    form.resetFields();
  }, t('The key could not be made. Please try again.'));

  const description = isPersonal
    ? t(
        '{canEdit, select, true {A key lets your own AI client, or a script, read or manage your page.} other {A key lets your own AI client, or a script, read your page.}} It cannot reach your account.',
        { canEdit },
      )
    : rich(
        '{canEdit, select, true {A key lets your own AI client, or a script, read or manage {page} as you.} other {A key lets your own AI client, or a script, read {page} as you.}} It cannot reach your account or any other page.',
        { canEdit, page: <bdi>@{page.username}</bdi> },
      );
  const server = {
    type: 'http',
    url: page.siteUrl + MCP_PATH,
    headers: {
      // eslint-disable-next-line linkfold/no-bare-text -- an HTTP header
      Authorization: `Bearer ${created?.key ?? 'YOUR_KEY'}`,
    },
  };

  return (
    <>
      <Panel title={t('API Keys')} description={description}>
        {isError && <LoadError title={t('Failed to load your keys')} onRetry={refetch} />}
        {keys?.map((key) => (
          <KeyRow
            key={key.id}
            apiKey={canEdit ? key : { ...key, access: 'read' }}
            onRevoked={() => key.id === created?.id && setCreated(undefined)}
          />
        ))}
        <Form name="key" form={form} submission={submission} initialValues={{ name: '', access: 'read' }}>
          <AntForm.Item name="name" label={t('Key name')} rules={ruleOf(parseKeyName)}>
            <Input placeholder={t('My laptop')} autoComplete="off" />
          </AntForm.Item>
          {canEdit && (
            <AntForm.Item name="access">
              <Radio.Group
                aria-label={t('Access')}
                options={KEY_ACCESS.map((value) => ({ value, label: ACCESS_LABELS[value] }))}
              />
            </AntForm.Item>
          )}
          <Submit label={t('Create Key')} />
        </Form>
        {created && (
          <>
            <Alert type="success" showIcon title={t('Copy your key now. It is shown only this once.')} />
            <Copyable label={t('Key')} text={created.key} />
            <div>
              <Button onClick={() => setCreated(undefined)}>{t('I Have Saved It')}</Button>
            </div>
          </>
        )}
      </Panel>
      <Panel
        title={t('Client Configuration')}
        description={t('Paste this into the MCP settings of a client that speaks Streamable HTTP.')}
      >
        <Copyable
          label={t('Configuration')}
          text={JSON.stringify({ mcpServers: { linkfold: server } }, undefined, 2)}
        />
      </Panel>
    </>
  );
}

function KeyRow({ apiKey, onRevoked }: { apiKey: KeyView; onRevoked: () => void }) {
  const { id, name, access, ending, createdAt, lastUsedAt } = apiKey;
  const [revokeKey] = endpoints.useApiKeysRevokeMutation();
  async function revoke(): Promise<void> {
    const { error } = await revokeKey(id);
    const isGone = !error || failureOf(error).code === 'key_not_found';
    if (!isGone) return reportFailure(error, REVOKING_FAILED, () => void revoke());
    onRevoked();
    toast({ title: t('Key revoked'), description: name });
  }

  return (
    <div className={`row ${styles.suggestion}`}>
      <div>
        <h3>
          <bdi>{name}</bdi> <Chip tone={access === 'write' ? 'accent' : 'neutral'}>{ACCESS_LABELS[access]}</Chip>
        </h3>
        <p className="muted">
          {rich('Ends in {ending}', { ending: <bdi dir="ltr">{ending}</bdi> })} ·{' '}
          {t('made {day}', { day: formatDay(createdAt) })} · {lastUsed({ lastUsedAt })}
        </p>
      </div>
      <Confirm
        title={t('Whatever uses this key stops working.')}
        okText={t('Revoke')}
        okButtonProps={{ danger: true }}
        onConfirm={() => void revoke()}
      >
        <Button danger aria-label={t('Revoke {name}', { name })}>
          {t('Revoke')}
        </Button>
      </Confirm>
    </div>
  );
}
