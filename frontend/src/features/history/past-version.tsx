import { Button, Skeleton } from 'antd';
import type { PageView } from '../../../../domain/api/page';
import { visibleContent } from '../../../../domain/page/public-view';
import { LoadError } from '../../lib/ui/load-error';
import { useSubmit } from '../../lib/use-submit';
import { useCan } from '../my-pages/use-my-pages';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { PhonePreview } from '../preview/page-preview';
import { historyApi } from './history-api';

const FAILURE = { title: 'Restore Failed', fallback: 'Your page is unchanged. Please try again.' };
const NOTHING_TO_RESTORE = {
  title: 'Nothing to restore',
  description: 'Your page already looks like that.',
  action: undefined,
};

export function PastVersion({ page, version, onRestored }: PageProps & { version: number; onRestored: () => void }) {
  const { currentData: past, isError, refetch } = historyApi.usePastPageQuery(version);
  const canEdit = useCan('edit');
  const { perform } = useEdit();
  const restoring = useSubmit<void>(async (_none, isStillOpen) => {
    const success = (answer: unknown) => {
      if (isStillOpen()) onRestored();
      const isUnchanged = (answer as PageView | undefined)?.version === page.version;
      return isUnchanged ? NOTHING_TO_RESTORE : { title: `Version ${version} restored` };
    };
    await perform(
      { method: 'POST', url: 'history/restore', body: { version } },
      { success, failure: FAILURE, canUndo: true },
    );
  }, FAILURE.fallback);
  const height = Math.max(320, Math.min(560, innerHeight - 300));
  const isCurrent = version === page.version;

  return (
    <div className="stack">
      {isError && <LoadError title="Failed to load that version" onRetry={refetch} />}
      {past ? (
        <PhonePreview
          view={visibleContent(past, Date.parse(past.updatedAt))}
          height={height}
          label={`Version ${version}`}
        />
      ) : (
        <Skeleton active style={{ height }} />
      )}
      {canEdit && (
        <>
          <Button
            type="primary"
            disabled={isCurrent}
            loading={restoring.isSubmitting}
            onClick={() => restoring.submit()}
          >
            {isCurrent ? 'This is the current version' : `Restore Version ${version}`}
          </Button>
          <small className="muted">
            A restore is a new change. Your username, publish state and clicks stay as they are.
          </small>
        </>
      )}
    </div>
  );
}
