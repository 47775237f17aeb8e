import { Form as AntForm } from 'antd';
import { useState } from 'react';
import { roleAllows } from '@domain/access/roles';
import { SCREENS } from '@domain/api/screens';
import type { Workspace } from '@domain/api/workspaces';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatDay } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Form, Submit } from '@frontend/lib/ui/form';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';
import { useSubmit } from '@frontend/lib/use-submit';
import { PageName } from '../my-pages/page-name';
import { PagePicker, SOME_PAGES } from '../my-pages/page-picker';
import { findPages, PageSearch } from '../my-pages/page-search';
import { useMyPages, usePageUrls } from '../my-pages/use-my-pages';
import { usePagesIn } from './use-workspaces';

const SHOWN = 6;

export function WorkspacePages({ workspace: { id, role } }: { workspace: Workspace }) {
  const pages = usePagesIn(id);
  const { urlOnPage } = usePageUrls();
  const [removePage] = endpoints.useWorkspacesRemovePageMutation();
  const [{ search, offset }, setList] = useState({ search: '', offset: 0 });
  const matches = findPages(pages, search);

  const add = roleAllows(role, 'edit') && (
    <DialogButton label={t('Add Pages')} type={pages.length > 0 ? 'default' : 'primary'}>
      {(close) => (
        <Dialog title={t('Add Pages')} onClose={close}>
          <div className="stack">
            <OwnPagesForm id={id} onAdded={close} />
            {roleAllows(role, 'manage') && <PageInvitation id={id} />}
          </div>
        </Dialog>
      )}
    </DialogButton>
  );
  return (
    <Panel title={t('Pages')} actions={add}>
      {pages.length === 0 && <EmptyState title={t('No pages yet')} />}
      {pages.length > SHOWN && <PageSearch value={search} onChange={(text) => setList({ search: text, offset: 0 })} />}
      <Rows label={t('Pages')}>
        {matches.slice(offset, offset + SHOWN).map((page) => (
          <li key={page.id} style={{ flexWrap: 'nowrap' }}>
            <a
              href={urlOnPage(page.id, SCREENS.dashboard)}
              style={{ minWidth: 0, color: 'inherit', textDecoration: 'none' }}
            >
              <PageName page={page} />
            </a>
            {roleAllows(role, 'manage') && (
              <ConfirmRemoval
                verb={t('Remove')}
                name={page.displayName}
                consequence={t(
                  "It keeps its content, history and own team. The workspace's promotions come off it, and its people lose their roles on it.",
                )}
                done={t('The page left the workspace')}
                onRemove={() => removePage({ id, pageId: page.id }).unwrap()}
              />
            )}
          </li>
        ))}
      </Rows>
      <Pager
        size={SHOWN}
        total={matches.length}
        offset={offset}
        onChange={(next) => setList({ search, offset: next })}
      />
    </Panel>
  );
}

function OwnPagesForm({ id, onAdded }: { id: string; onAdded: () => void }) {
  const { pages, refetch } = useMyPages();
  const free = pages.filter(({ ownRole, workspaceId }) => ownRole === 'owner' && !workspaceId);
  const [addPage] = endpoints.useWorkspacesAddPageMutation();
  const submission = useSubmit(async ({ pageIds }: { pageIds: string[] }, isStillOpen) => {
    for (const pageId of pageIds) await addPage({ id, body: { pageId } }).unwrap();
    await refetch();
    toast({ title: t('Pages added') });
    if (isStillOpen()) onAdded();
  }, t('Not every page was added. Please try again.'));

  if (free.length === 0) return <p className="muted">{t('You own no page that is outside a workspace.')}</p>;
  return (
    <Form name="workspace-pages" subject={id} submission={submission} initialValues={{ pageIds: [] }}>
      <AntForm.Item name="pageIds" label={t('Pages that you own')} rules={SOME_PAGES}>
        <PagePicker pages={free} />
      </AntForm.Item>
      <Submit label={t('Add to Workspace')} block />
    </Form>
  );
}

function PageInvitation({ id }: { id: string }) {
  const { data, isError, refetch } = endpoints.useJoiningInviteQuery(id, FRESH);
  if (!data) return <NotLoaded isError={isError} title={t('No link was made. Please try again.')} onRetry={refetch} />;
  return (
    <>
      <h3>{t("Other people's pages")}</h3>
      <p className="muted">
        {t('Send their owners this link. They choose which page joins, and see no other. It works until {day}.', {
          day: formatDay(data.expiresAt),
        })}
      </p>
      <Copyable label={t('Link')} text={data.url} />
    </>
  );
}
