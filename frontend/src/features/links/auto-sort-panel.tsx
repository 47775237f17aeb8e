import { Button, Segmented, Skeleton } from 'antd';
import type { SortProposal } from '../../../../domain/api/auto-sort';
import type { PageView } from '../../../../domain/api/page';
import { AUTO_SORT_MODES, type AutoSortMode } from '../../../../domain/page/profile';
import { api, reasonFor } from '../../lib/api';
import { toast, toastFailure } from '../../lib/toast/toast';
import { Chip, Panel } from '../../lib/ui/layout';
import { LoadError } from '../../lib/ui/load-error';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import styles from './links.module.css';
import { useListActions } from './use-list-actions';

const autoSortApi = api.injectEndpoints({
  endpoints: (build) => ({
    proposal: build.query<SortProposal, void>({ query: () => ({ url: 'auto-sort' }), providesTags: ['Page'] }),
    applyProposal: build.mutation<PageView, string[]>({
      query: (ids) => ({ method: 'POST', url: 'auto-sort', body: { ids } }),
      invalidatesTags: ['Page'],
    }),
  }),
});

const MODE_LABELS: Record<AutoSortMode, string> = { off: 'Off', manual: 'Propose', daily: 'Apply daily' };

export function AutoSortPanel({ page }: PageProps) {
  const { perform } = useEdit();
  const mode = page.settings.autoSort;
  const choose = (autoSort: AutoSortMode) =>
    void perform(
      { type: 'UpdatePage', changes: { settings: { autoSort } } },
      { failure: { title: 'Update Failed', fallback: 'Failed to update settings' } },
    );

  return (
    <Panel
      title="Auto-sort"
      description="Orders your links by recent clicks, allowing for the head start of those on top. Pinned links stay put."
      actions={
        <Segmented<AutoSortMode>
          aria-label="Auto-sort mode"
          options={AUTO_SORT_MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
          value={mode}
          onChange={choose}
        />
      }
    >
      {mode !== 'off' && <Proposal page={page} />}
    </Panel>
  );
}

function Proposal({ page }: PageProps) {
  const {
    data: proposal,
    isError,
    refetch,
  } = autoSortApi.useProposalQuery(undefined, { refetchOnMountOrArgChange: true, pollingInterval: 60_000 });
  const [applyProposal, { isLoading }] = autoSortApi.useApplyProposalMutation();
  const { reorder } = useListActions(page, 'links');

  async function apply(ids: string[]): Promise<void> {
    const before = page.links.map(({ id }) => id);
    const { error } = await applyProposal(ids);
    if (error) toastFailure('Sorting Failed', reasonFor(error) ?? 'Failed to reorder links. Please try again.');
    else toast({ title: 'Links sorted', action: { label: 'Undo', run: () => reorder(before) } });
  }

  if (isError) return <LoadError title="Failed to work out an order" onRetry={refetch} />;
  if (!proposal) return <Skeleton active title={false} />;
  return (
    <>
      <p>{proposal.explanation}</p>
      {proposal.verdict !== 'thin_evidence' && (
        <ol className={styles.proposal} aria-label="Proposed order">
          {proposal.links.map(({ id, title, from, to, reason }) => (
            <li key={id}>
              <strong>
                <bdi>{title}</bdi>
              </strong>{' '}
              {from !== to && (
                <Chip tone={to < from ? 'good' : 'neutral'}>
                  {to < from ? 'Up' : 'Down'} from {from}
                </Chip>
              )}
              <p className="muted">{reason}</p>
            </li>
          ))}
        </ol>
      )}
      {proposal.verdict === 'reorder' && (
        <div>
          <Button type="primary" loading={isLoading} onClick={() => void apply(proposal.ids)}>
            Apply This Order
          </Button>
        </div>
      )}
    </>
  );
}
