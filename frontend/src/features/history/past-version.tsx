import { Button, Skeleton } from 'antd';
import { visibleContent } from '../../../../domain/page/public-view';
import { LoadError } from '../../lib/ui/load-error';
import { useSubmit } from '../../lib/use-submit';
import type { PageProps } from '../page/with-page';
import { PhonePreview } from '../preview/page-preview';
import { historyApi, useRestore } from './history-api';

export function PastVersion({ page, version, onRestored }: PageProps & { version: number; onRestored: () => void }) {
  const { currentData: past, isError, refetch } = historyApi.usePastPageQuery(version);
  const restore = useRestore();
  const restoring = useSubmit(() => restore(version, page.version).then(onRestored), 'Please try again.');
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
      <Button type="primary" disabled={isCurrent} loading={restoring.isSubmitting} onClick={restoring.submit}>
        {isCurrent ? 'This is the current version' : `Restore Version ${version}`}
      </Button>
      <small className="muted">
        A restore is a new change. Your username, publish state and clicks stay as they are.
      </small>
    </div>
  );
}
