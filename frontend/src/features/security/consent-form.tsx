import { Alert, Button, Radio, Select } from 'antd';
import { useState } from 'react';
import { roleAllows } from '@domain/access/roles';
import type { ConnectionRequest } from '@domain/api/connected-apps';
import { KEY_ACCESS, type KeyAccess } from '@domain/api/keys';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { useSubmit } from '@frontend/lib/use-submit';
import { PageName } from '../my-pages/page-name';
import { useMyPages } from '../my-pages/use-my-pages';
import { ACCESS_LABELS } from './access-labels';

interface Choice {
  pageId: string;
  access: KeyAccess;
}

const ALLOWS = {
  read: t('It can read the page, its history and its statistics.'),
  write: t('It can also edit, restyle and publish the page.'),
};

export function ConsentForm({ id, request: { appName, returnsTo } }: { id: string; request: ConnectionRequest }) {
  const { user } = useSession();
  const { pages, current = pages[0] } = useMyPages();
  const [allow, { isSuccess: isAllowed }] = endpoints.useAppsAllowMutation();
  const [deny, { isSuccess: isDenied }] = endpoints.useAppsDenyMutation();
  const [choice, setChoice] = useState<Choice>({ pageId: current?.id ?? '', access: 'read' });
  const page = pages.find((each) => each.id === choice.pageId);
  const mayEdit = page !== undefined && roleAllows(page.role, 'edit');
  const access = mayEdit ? choice.access : 'read';
  const { submit, isSubmitting, error } = useSubmit(
    async (body?: Choice) => location.assign((await (body ? allow({ id, body }) : deny(id)).unwrap()).url),
    t('That did not work. Please try again.'),
  );

  if (isAllowed || isDenied) {
    const title = isAllowed ? t('Connected. You can go back to the app.') : t('The app was not connected.');
    return <Alert type="success" showIcon title={title} />;
  }
  return (
    <section className="card stack" style={{ overflowWrap: 'anywhere' }}>
      <p>
        {rich(
          '{app} wants to use one of your pages as {account}. An app can give itself any name, so go on only if you began this, and trust {site}, where you will be sent back.',
          {
            app: (
              <strong>
                <bdi>{appName}</bdi>
              </strong>
            ),
            account: <bdi>{user?.accountName}</bdi>,
            site: <strong dir="ltr">{returnsTo}</strong>,
          },
        )}
      </p>
      {error && <Alert type="error" showIcon title={error} />}
      {!page && <Alert type="info" showIcon title={t('You have no page for it to use.')} />}
      {pages.length > 1 ? (
        <Select
          aria-label={t('Page')}
          value={choice.pageId}
          options={pages.map(({ id: value, displayName, username }) => ({
            value,
            label: t('{displayName} (@{username})', { displayName, username }),
          }))}
          onChange={(pageId) => setChoice({ ...choice, pageId })}
        />
      ) : (
        page && <PageName page={page} />
      )}
      {mayEdit && (
        <Radio.Group
          aria-label={t('Access')}
          value={access}
          options={KEY_ACCESS.map((value) => ({ value, label: ACCESS_LABELS[value] }))}
          onChange={({ target }) => setChoice({ ...choice, access: target.value as KeyAccess })}
        />
      )}
      <p className="muted">
        {ALLOWS.read} {access === 'write' && ALLOWS.write} {t('You can disconnect it in Profile Settings.')}
      </p>
      {!user?.assistant.enabled && (
        <Alert
          type="warning"
          showIcon
          title={t('It will work only once you turn the assistant on in Profile Settings.')}
        />
      )}
      <div className="row">
        {page && (
          <Button
            type="primary"
            size="large"
            loading={isSubmitting}
            onClick={() => submit({ pageId: page.id, access })}
          >
            {t('Allow')}
          </Button>
        )}
        <Button size="large" onClick={() => submit(undefined)}>
          {t('Deny')}
        </Button>
      </div>
    </section>
  );
}
