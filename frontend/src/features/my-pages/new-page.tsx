import { PlusOutlined } from '@ant-design/icons';
import { Button, Form as AntForm, Input, Select, type ButtonProps } from 'antd';
import { useState } from 'react';
import { roleAllows } from '@domain/access/roles';
import { SCREENS } from '@domain/api/screens';
import { PAGE_FIELDS } from '@domain/page/page-fields';
import { parseUsername } from '@domain/page/profile';
import { endpoints } from '@frontend/lib/endpoints';
import { deviceTimeZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { loadUrl } from '@frontend/lib/page-address';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { UsernameInput } from '../auth/username-input';
import { useWorkspaces } from '../workspaces/use-workspaces';
import { useMyPages, usePageUrls } from './use-my-pages';

const BLANK = { displayName: '', username: '', copyFrom: '', workspaceId: '' };
const CREATED = { title: t('Page created'), description: t('It is a draft until you publish it.') };

export function NewPageButton(props: Pick<ButtonProps, 'type'>) {
  const { mayCreate } = useMyPages();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {mayCreate && (
        <Button {...props} icon={<PlusOutlined aria-hidden />} onClick={() => setOpen(true)}>
          {t('New Page')}
        </Button>
      )}
      <NewPageDialog open={isOpen} onClose={() => setOpen(false)} />
    </>
  );
}

export function NewPageDialog(props: { open: boolean; onClose: () => void }) {
  return (
    <Dialog {...props} title={t('New Page')} mask={{ closable: false }}>
      <NewPageForm />
    </Dialog>
  );
}

function NewPageForm() {
  const { pages } = useMyPages();
  const { urlOnPage } = usePageUrls();
  const [isDone, setDone] = useState(false);
  const [createPage] = endpoints.useMyPagesCreateMutation();
  const workspaces = useWorkspaces().filter(({ role }) => roleAllows(role, 'edit'));
  const [addToWorkspace] = endpoints.useWorkspacesAddPageMutation();
  const [applyBrand] = endpoints.useBrandApplyMutation();
  const withActionId = useActionId();

  const submission = useSubmit(async ({ copyFrom, workspaceId, ...names }: typeof BLANK, isStillOpen) => {
    const start = copyFrom ? { copyFrom } : { timeZone: deviceTimeZone() };
    // Under one key, so that a retry finishes the same page.
    const id = await withActionId({ ...names, ...start }, async (keyed) => {
      const { id: pageId } = await createPage(keyed).unwrap();
      if (!workspaceId) return pageId;
      await addToWorkspace({ id: workspaceId, body: { pageId } }).unwrap();
      const look = {
        id: workspaceId,
        'idempotency-key': `${keyed['idempotency-key']}-brand`,
        body: { pageIds: [pageId] },
      };
      if (!copyFrom) await applyBrand(look).unwrap();
      return pageId;
    });
    setDone(true);
    if (isStillOpen()) loadUrl(urlOnPage(id, SCREENS.dashboard), CREATED);
    else toast(CREATED);
  }, t('The page could not be created. Please try again.'));

  const copies = pages
    .filter(({ role }) => roleAllows(role, 'edit'))
    .map(({ id, displayName, username }) => ({
      value: id,
      label: t('A copy of {displayName} (@{username})', { displayName, username }),
    }));

  return (
    <Form name="new-page" submission={submission} initialValues={BLANK} style={{ marginTop: 16 }}>
      <AntForm.Item name="displayName" label={t('Display Name')} rules={ruleOf(PAGE_FIELDS.displayName.rule)}>
        <Input autoFocus placeholder={t('As visitors will see it')} autoComplete="off" dir="auto" />
      </AntForm.Item>
      <AntForm.Item name="username" label={t('Username')} rules={ruleOf(parseUsername)}>
        <UsernameInput />
      </AntForm.Item>
      {copies.length > 0 && (
        <AntForm.Item
          name="copyFrom"
          label={t('Start with')}
          extra={t('A copy takes the content and the look, but no statistics, history or team.')}
        >
          <Select
            showSearch={copies.length > 6 && { optionFilterProp: 'label' }}
            options={[{ value: '', label: t('An empty page') }, ...copies]}
          />
        </AntForm.Item>
      )}
      {workspaces.length > 0 && (
        <AntForm.Item name="workspaceId" label={t('Workspace')} extra={t('An empty page starts with its brand kit.')}>
          <Select
            options={[
              { value: '', label: t('None') },
              ...workspaces.map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        </AntForm.Item>
      )}
      <Submit label={t('Create Page')} block loading={submission.isSubmitting || isDone} />
    </Form>
  );
}
