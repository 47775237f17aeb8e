import { Button, Segmented } from 'antd';
import { AUTO_SORT_MODES, type AutoSortMode } from '@domain/page/profile';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { useQuickChange } from '@frontend/lib/use-submit';
import styles from '../links/links.module.css';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';

const SORTED = {
  success: { title: t('Links sorted') },
  canUndo: true,
  failure: { title: t('Sorting Failed'), fallback: t('Failed to reorder links. Please try again.') },
};

const POLLED = { refetchOnMountOrArgChange: true, pollingInterval: 60_000 };

const MODE_LABELS: Record<AutoSortMode, string> = { off: t('Off'), manual: t('Propose'), daily: t('Apply daily') };

export function AutoSortPanel({ page }: PageProps) {
  const { perform } = useEdit();
  const mode = page.settings.autoSort;
  const choose = (autoSort: AutoSortMode) =>
    void perform(
      { type: 'UpdatePage', changes: { settings: { autoSort } } },
      { failure: { title: t('Update Failed'), fallback: t('Failed to update settings') } },
    );

  return (
    <Panel
      title={t('Auto-sort')}
      description={t(
        'Orders your links by recent clicks, allowing for the head start of those on top. Pinned links stay put.',
      )}
      actions={
        <Segmented<AutoSortMode>
          aria-label={t('Auto-sort mode')}
          options={AUTO_SORT_MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
          value={mode}
          onChange={choose}
        />
      }
    >
      {mode !== 'off' && <Proposal />}
    </Panel>
  );
}

function Proposal() {
  const { data: proposal, isError, refetch } = endpoints.useAutoSortProposeQuery(undefined, POLLED);
  const { perform } = useEdit();
  const applying = useQuickChange((ids: string[]) =>
    perform({ method: 'POST', url: 'auto-sort', body: { ids } }, SORTED),
  );

  if (isError || !proposal)
    return <NotLoaded isError={isError} title={t('Failed to work out an order')} onRetry={refetch} />;
  return (
    <>
      <p>{proposal.explanation}</p>
      {proposal.verdict !== 'thin_evidence' && (
        <ol className={styles.proposal} aria-label={t('Proposed order')}>
          {proposal.links.map(({ id, title, from, to, reason }) => (
            <li key={id}>
              <strong>
                <bdi>{title}</bdi>
              </strong>{' '}
              {from !== to && (
                <Chip tone={to < from ? 'good' : 'neutral'}>
                  {to < from ? t('Up from {from}', { from }) : t('Down from {from}', { from })}
                </Chip>
              )}
              <p className="muted">{reason}</p>
            </li>
          ))}
        </ol>
      )}
      {proposal.verdict === 'reorder' && (
        <div>
          <Button type="primary" loading={applying.isSubmitting} onClick={() => applying.submit(proposal.ids)}>
            {t('Apply This Order')}
          </Button>
        </div>
      )}
    </>
  );
}
