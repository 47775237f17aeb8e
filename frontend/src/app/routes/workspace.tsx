import { Select } from 'antd';
import { useSearchParams } from 'react-router-dom';
import { roleAllows } from '@domain/access/roles';
import type { Workspace } from '@domain/api/workspaces';
import { InvitePanel } from '@frontend/features/team/invite-panel';
import { BrandPanel } from '@frontend/features/workspaces/brand-panel';
import { WorkspaceNameForm } from '@frontend/features/workspaces/name-form';
import { WorkspacePages } from '@frontend/features/workspaces/pages-panel';
import { WorkspacePeople } from '@frontend/features/workspaces/people-panel';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Panel, Screen } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { useActionId } from '@frontend/lib/use-action-id';

const NEW = 'new';

export default function WorkspaceScreen() {
  const [params, setParams] = useSearchParams();
  const { data: workspaces, isError, refetch } = endpoints.useWorkspacesListQuery(undefined, FRESH);
  const [create] = endpoints.useWorkspacesCreateMutation();
  const withActionId = useActionId();
  const wanted = params.get('id');
  const workspace = wanted === NEW ? undefined : (workspaces?.find(({ id }) => id === wanted) ?? workspaces?.[0]);

  async function makeOne(values: { name: string }): Promise<void> {
    const { id } = await withActionId(values, (keyed) => create(keyed).unwrap());
    await refetch();
    setParams({ id }, { replace: true });
  }

  const options = workspaces?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  const choice = options.length > 0 && (
    <Select
      aria-label={t('Workspace')}
      style={{ width: 220 }}
      options={[...options, { value: NEW, label: t('New Workspace') }]}
      value={workspace?.id ?? NEW}
      onChange={(id) => setParams({ id })}
    />
  );
  return (
    <Screen
      title={t('Workspace')}
      description={t('Pages and people together. Invite a colleague once, for all of its pages.')}
      actions={choice}
      isNarrow
    >
      {!workspaces && <NotLoaded isError={isError} title={t('Failed to load your workspaces')} onRetry={refetch} />}
      {workspace && <Panels key={workspace.id} workspace={workspace} />}
      {workspaces && !workspace && (
        <Panel title={t('New Workspace')}>
          <WorkspaceNameForm onSave={makeOne} />
        </Panel>
      )}
    </Screen>
  );
}

function Panels({ workspace }: { workspace: Workspace }) {
  const { id, name, role } = workspace;
  const [rename] = endpoints.useWorkspacesRenameMutation();
  const [dissolve] = endpoints.useWorkspacesDissolveMutation();

  const deletion = (
    <ConfirmRemoval
      verb={t('Delete')}
      name={name}
      consequence={t('Its pages stay, with their own teams. Its brand kit and past promotions go.')}
      done={t('Workspace deleted')}
      onRemove={() => dissolve(id).unwrap()}
    />
  );
  return (
    <>
      <WorkspacePages workspace={workspace} />
      <WorkspacePeople workspace={workspace} />
      {roleAllows(role, 'manage') && <InvitePanel workspaceId={id} />}
      {roleAllows(role, 'edit') && <BrandPanel id={id} />}
      {roleAllows(role, 'manage') && (
        <Panel title={t('Settings')} actions={deletion}>
          <WorkspaceNameForm
            workspace={workspace}
            onSave={(body) =>
              rename({ id, body })
                .unwrap()
                .then(() => toast({ title: t('Workspace renamed') }))
            }
          />
        </Panel>
      )}
    </>
  );
}
