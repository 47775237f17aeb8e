import { Segmented } from 'antd';
import { useSearchParams } from 'react-router-dom';
import { OVERVIEW_RANGES, type OverviewRange } from '@domain/api/my-pages';
import { LIMITS } from '@domain/limits';
import { NewPageButton } from '@frontend/features/my-pages/new-page';
import { NoPage } from '@frontend/features/my-pages/no-page';
import { OverviewTable } from '@frontend/features/my-pages/overview-table';
import { useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { reasonFor } from '@frontend/lib/api';
import { DECIMAL_MARK } from '@frontend/lib/download';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { DownloadButton } from '@frontend/lib/ui/download-button';
import { LoadingCard, Screen } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';

const DAYS: Record<OverviewRange, number> = { week: 7, month: 30, quarter: 90 };

// Polled, as following up to 100 pages live would recompute every report on each visit to any of them.
const REFRESH = { refetchOnMountOrArgChange: true, pollingInterval: 60_000 };

export default function Pages() {
  return useMyPages().pages.length > 0 ? <Overview /> : <NoPage />;
}

function Overview() {
  const { pages } = useMyPages();
  const [params, setParams] = useSearchParams();
  const range = OVERVIEW_RANGES.find((name) => name === params.get('range')) ?? 'month';
  const { data, currentData, error, refetch } = endpoints.useOverviewQuery(range, REFRESH);
  const rows = error ? currentData : data;
  const csv = {
    url: 'pages/overview/export',
    params: { range, decimal: DECIMAL_MARK },
    fileName: `pages-last-${DAYS[range]}-days.csv`,
  };
  const description =
    pages.length < LIMITS.pages
      ? t('Each page has its own address, look, statistics and team.')
      : t('You have {count, plural, one {# page} other {# pages}}, the most that an account can have.', {
          count: LIMITS.pages,
        });

  return (
    <Screen title={t('My Pages')} description={description} actions={<NewPageButton type="primary" />}>
      <div className="row" style={{ justifyContent: 'space-between' }}>
        <Segmented<OverviewRange>
          aria-label={t('Period')}
          options={OVERVIEW_RANGES.map((value) => ({
            value,
            label: t('{days, number} {days, plural, one {day} other {days}}', { days: DAYS[value] }),
          }))}
          value={range}
          onChange={(next) => setParams({ range: next }, { replace: true, preventScrollReset: true })}
        />
        <DownloadButton label={t('CSV')} aria-label={t('Export CSV')} file={csv} />
      </div>
      {error && <LoadError title={t('Failed to load your pages')} description={reasonFor(error)} onRetry={refetch} />}
      {rows && (
        <>
          <div className="card" style={{ paddingBlock: 8 }} aria-busy={!currentData}>
            <OverviewTable rows={rows} />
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
