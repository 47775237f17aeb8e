import { Checkbox, Segmented, Select } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { OVERVIEW_RANGES, type OverviewRange } from '@domain/api/my-pages';
import { SCREENS } from '@domain/api/screens';
import { LIMITS } from '@domain/limits';
import { noticesOf } from '@frontend/features/my-pages/attention';
import { NewPageButton } from '@frontend/features/my-pages/new-page';
import { NoPage } from '@frontend/features/my-pages/no-page';
import { OverviewTable } from '@frontend/features/my-pages/overview-table';
import { findPages, PageSearch, SEARCH_ABOVE } from '@frontend/features/my-pages/page-search';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { useWorkspaces } from '@frontend/features/workspaces/use-workspaces';
import { DECIMAL_MARK } from '@frontend/lib/download';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { DownloadButton } from '@frontend/lib/ui/download-button';
import { EmptyState, LoadingCard, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';

const DAYS: Record<OverviewRange, number> = { week: 7, month: 30, quarter: 90 };

// Polled, as following up to 500 pages live would recompute every report on each visit to any of them.
const REFRESH = { refetchOnMountOrArgChange: true, pollingInterval: 60_000 };

export default function Pages() {
  return useMyPages().pages.length > 0 ? <Overview /> : <NoPage />;
}

function Overview() {
  const { pages } = useMyPages();
  const [params, setParams] = useSearchParams();
  const range = OVERVIEW_RANGES.find((name) => name === params.get('range')) ?? 'month';
  const workspaces = useWorkspaces();
  const workspaceId = workspaces.find(({ id }) => id === params.get('workspace'))?.id;
  const { data, currentData, error, refetch } = endpoints.useOverviewQuery({ range, workspaceId }, REFRESH);
  const rows = error ? currentData : data;
  const [search, setSearch] = useState('');
  const [onlyNeedy, setOnlyNeedy] = useState(false);
  const needy = rows?.filter((row) => noticesOf(row).length > 0) ?? [];
  const matches = rows && findPages(onlyNeedy && needy.length > 0 ? needy : rows, search);
  const change = (changed: Record<string, string>) =>
    setParams({ ...Object.fromEntries(params), ...changed }, { replace: true, preventScrollReset: true });
  const csv = {
    url: 'pages/overview/export',
    params: { range, workspaceId, decimal: DECIMAL_MARK },
    fileName: `pages-last-${DAYS[range]}-days.csv`,
  };
  const description =
    pages.length < LIMITS.pages
      ? t('Each page has its own address, look, statistics and team.')
      : t('You have {count, plural, one {# page} other {# pages}}, the most that an account can have.', {
          count: LIMITS.pages,
        });

  const actions = (
    <>
      <NewPageButton type="primary" />
      {(pages.length > 1 || workspaces.length > 0) && (
        <>
          <LinkButton to={SCREENS.promotions}>{t('Promotions')}</LinkButton>
          <LinkButton to={SCREENS.workspace + (workspaceId ? `?id=${workspaceId}` : '')}>{t('Workspace')}</LinkButton>
        </>
      )}
    </>
  );

  return (
    <Screen title={t('My Pages')} description={description} actions={actions}>
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <Segmented<OverviewRange>
          aria-label={t('Period')}
          options={OVERVIEW_RANGES.map((value) => ({
            value,
            label: t('{days, number} {days, plural, one {day} other {days}}', { days: DAYS[value] }),
          }))}
          value={range}
          onChange={(next) => change({ range: next })}
        />
        <DownloadButton label={t('CSV')} aria-label={t('Export CSV')} file={csv} />
      </div>
      <div className="row">
        {pages.length > SEARCH_ABOVE && (
          <PageSearch style={{ flex: '1 1 200px', width: 0 }} value={search} onChange={setSearch} />
        )}
        {workspaces.length > 0 && (
          <Select
            aria-label={t('Workspace')}
            style={{ flex: '0 1 200px', minWidth: 0 }}
            options={[
              { value: '', label: t('All Pages') },
              ...workspaces.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={workspaceId ?? ''}
            onChange={(id) => change({ workspace: id })}
          />
        )}
        {pages.length > 1 && needy.length > 0 && (
          <Checkbox checked={onlyNeedy} onChange={({ target }) => setOnlyNeedy(target.checked)}>
            {t('Needs attention ({count, number})', { count: needy.length })}
          </Checkbox>
        )}
      </div>
      {error && <LoadError title={t('Failed to load your pages')} error={error} onRetry={refetch} />}
      {matches && (
        <>
          <div className="card" style={{ paddingBlock: 8 }} aria-busy={!currentData}>
            {matches.length > 0 ? (
              <OverviewTable rows={matches} />
            ) : (
              <EmptyState title={search ? t('No page has that name.') : t('No pages yet')} />
            )}
          </div>
          <small className="muted">
            {t('The trend compares views with the {days, plural, one {# day} other {# days}} before.', {
              days: DAYS[range],
            })}
          </small>
        </>
      )}
      {!rows && !error && <LoadingCard />}
    </Screen>
  );
}
