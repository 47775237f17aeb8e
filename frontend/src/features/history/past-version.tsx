import { Button, Skeleton } from 'antd';
import type { PageView } from '@domain/api/page';
import { visibleContent } from '@domain/page/public-view';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useQuickChange, useSubmit } from '@frontend/lib/use-submit';
import { openDraft } from '../drafts/draft-mode';
import { useCan } from '../my-pages/use-my-pages';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { PhonePreview } from '../preview/page-preview';
import type { Past } from './change-list';

const FAILURE = { title: t('Restore Failed'), fallback: t('Your page is unchanged. Please try again.') };
const NOTHING_TO_RESTORE = {
  title: t('Nothing to restore'),
  description: t('Your page already looks like that.'),
  action: undefined,
};

export function PastVersion({
  page,
  version,
  draft,
  isToContent,
  onRestored,
}: PageProps & Past & { onRestored: () => void }) {
  const query = { version: String(version), draft: draft ? ('true' as const) : undefined };
  const { currentData: past, isError, refetch } = endpoints.useHistoryShowQuery(query);
  const canEdit = useCan('edit');
  const { perform } = useEdit();
  const restoring = useSubmit<number>(async (version, isStillOpen) => {
    const success = (answer: unknown) => {
      if (isStillOpen()) onRestored();
      const isUnchanged = (answer as PageView | undefined)?.version === page.version;
      return isUnchanged ? NOTHING_TO_RESTORE : { title: t('Version {version} restored', { version }) };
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
      {isError && <LoadError title={t('Failed to load that version')} onRetry={refetch} />}
      {past ? (
        <PhonePreview
          view={visibleContent(past, Date.parse(past.updatedAt))}
          height={height}
          label={t('Version {version}', { version })}
        />
      ) : (
        <Skeleton active style={{ height }} />
      )}
      {canEdit && draft && <RestoreDraft page={page} version={version} />}
      {canEdit && !draft && (
        <>
          <Button
            type="primary"
            disabled={isCurrent}
            loading={restoring.isSubmitting}
            onClick={() => restoring.submit(version)}
          >
            {isCurrent ? t('This is the current version') : t('Restore Version {version}', { version })}
          </Button>
          {isCurrent && isToContent && (
            <Button disabled={restoring.isSubmitting} onClick={() => restoring.submit(version - 1)}>
              {t('Go Back to Before This Change')}
            </Button>
          )}
          <small className="muted">
            {t('A restore is a new change. Your username, publish state and clicks stay as they are.')}
          </small>
        </>
      )}
    </div>
  );
}

function RestoreDraft({ page, version }: PageProps & { version: number }) {
  const { perform } = useEdit();
  const request = { method: 'POST', url: 'draft', body: { fromVersion: version, fromDraft: true } };
  const restoring = useQuickChange(() => perform(request, { failure: FAILURE, onSuccess: openDraft }));
  return (
    <>
      <ActionButton type="primary" label={t('Restore as Draft')} action={restoring} />
      <small className="muted">
        {page.draft
          ? t(
              'This is the draft as it was then. It takes the place of your present draft. Your live page stays as it is.',
            )
          : t('This is the draft as it was then. Your live page stays as it is.')}
      </small>
    </>
  );
}
