import { SCREENS } from '@domain/api/screens';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Panel } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useCan, useMyPages } from '../my-pages/use-my-pages';
import { useWorkspaces } from './use-workspaces';

/** On the Team screen of a page that is in a workspace. */
export function PageWorkspace() {
  const { current } = useMyPages();
  const workspace = endpoints.useJoiningShowQuery(undefined, FRESH).data?.workspace;
  const isInIt = useWorkspaces().some(({ id }) => id === workspace?.id);
  const [leave] = endpoints.useJoiningLeaveMutation();
  const canManage = useCan('manage');
  if (!workspace) return null;

  const actions = (
    <>
      {isInIt && <LinkButton to={`${SCREENS.workspace}?id=${workspace.id}`}>{t('Open')}</LinkButton>}
      {canManage && (
        <ConfirmRemoval
          verb={t('Take the Page Out')}
          name={current?.displayName ?? ''}
          consequence={t(
            "It keeps its content, history and own team. The workspace's promotions come off it, and its people lose their roles on it.",
          )}
          done={t('The page left the workspace')}
          onRemove={() => leave().unwrap()}
        />
      )}
    </>
  );
  return (
    <Panel
      title={t('Workspace')}
      description={t('This page is in “{name}”, whose people have their roles on it too.', { name: workspace.name })}
      actions={actions}
    />
  );
}
