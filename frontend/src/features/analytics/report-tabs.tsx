import { Skeleton, Tabs } from 'antd';
import { lazy, type ReactNode, Suspense } from 'react';
import type { TrafficReport } from '@domain/api/analytics';
import { type DimensionName, DIMENSIONS } from '@domain/traffic/dimensions';
import { NO_TAG } from '@domain/traffic/filters';
import type { Table } from '@domain/traffic/tables';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { tab } from '@frontend/lib/ui/tab';
import { AbTests } from '../ab-tests/ab-tests';
import styles from './analytics.module.css';
import { Chart } from './chart';
import { ringOption } from './chart-options';
import { DataTable } from './data-table';
import { RecentCards } from './figure-cards';
import { Recount } from './recount';
import { Results } from './results';
import { Section, TableFold } from './section';
import { TopLinks } from './top-links';
import { useReportQuery } from './use-report-query';
import { WeekHoursChart } from './week-hours';

const NoMap = () => <p className="muted">{t('The map could not be loaded. Reload the page to try again.')}</p>;
const WorldMap = lazy(() => import('./world-map').catch(() => ({ default: NoMap })));

type BreakdownOptions = { firstRows?: number; chart?: (table: Table) => ReactNode };

export function ReportTabs({ report }: { report: TrafficReport }) {
  const { tab: chosenTab, change, choiceOf } = useReportQuery();

  function breakdown(filter: DimensionName, { firstRows, chart }: BreakdownOptions = {}) {
    const name = DIMENSIONS[filter].breakdown;
    return (
      <Section name={name} report={report}>
        {(table) => (
          <>
            {chart?.(table)}
            <DataTable table={table} firstRows={firstRows} choice={choiceOf(filter)} />
          </>
        )}
      </Section>
    );
  }
  const ifTagged = (filter: DimensionName) =>
    [report, report.previousRows].some((rows) =>
      rows?.[DIMENSIONS[filter].breakdown].some(({ name }) => name !== NO_TAG),
    ) && breakdown(filter);
  const ring = (table: Table) => (
    <Chart label={t('Chart of {title}', { title: table.title })} option={ringOption(table)} height={180} />
  );
  const map = () => (
    <Suspense fallback={<Skeleton active title={false} />}>
      <WorldMap countries={report.countries} />
    </Suspense>
  );
  const orEmpty = (rows: unknown[], title: string, children: ReactNode) =>
    rows.length > 0 || report.previousRows?.sources.length ? (
      children
    ) : (
      <EmptyState title={title} description={t('Share your page, or choose a longer period.')} />
    );

  const hasVisits = [report, report.previousRows].some((rows) => rows?.sources.length);
  const overview = (
    <>
      {hasVisits && <p className="muted">{t('Tap any row to see only those visits.')}</p>}
      <Results report={report} by="referrer" />
      <div className={styles.beside}>
        {hasVisits && breakdown('referrer', { firstRows: 5 })}
        {hasVisits && breakdown('country', { firstRows: 5 })}
        {hasVisits && !report.isCountedDaily && breakdown('visitor')}
        <div className={styles.tall}>
          <Section name="topLinks" report={report}>
            {() => <TopLinks report={report} choice={choiceOf('linkId')} />}
          </Section>
        </div>
        {report.totalViews > 0 && (
          <Section name="weekHours" report={report}>
            {(table) => (
              <>
                <WeekHoursChart weekHours={report.weekHours} />
                <TableFold table={table} />
              </>
            )}
          </Section>
        )}
      </div>
      <Results report={report} by="linkId" />
      <RecentCards report={report} />
      <Recount />
    </>
  );
  const sources = (
    <div className={styles.beside}>
      {breakdown('referrer')}
      {breakdown('source', { chart: ring })}
      {breakdown('campaign')}
      {ifTagged('medium')}
      {ifTagged('content')}
      <Results report={report} by="campaign" />
    </div>
  );
  const devices = (
    <div className={styles.beside}>
      {breakdown('device', { chart: ring })}
      {breakdown('browser')}
      {breakdown('system')}
    </div>
  );

  const tabs = [
    tab('overview', t('Overview'), overview),
    tab(
      'traffic-sources',
      t('Traffic Sources'),
      orEmpty(report.sources, t('No traffic source data available yet'), sources),
    ),
    tab('devices', t('Devices'), orEmpty(report.devices, t('No device data available yet'), devices)),
    tab(
      'geographic',
      t('Geographic'),
      orEmpty(report.countries, t('No geographic data available yet'), breakdown('country', { chart: map })),
    ),
    tab('a-b-tests', t('A/B Tests'), <AbTests />),
    tab('debug', t('Debug'), <Debug report={report} />),
  ];

  return (
    <Tabs
      className={`many-tabs ${styles.tabs}`}
      destroyOnHidden
      items={tabs}
      activeKey={(tabs.find(({ key }) => key === chosenTab) ?? tabs[0])?.key}
      onChange={(key) => change({ tab: key })}
    />
  );
}

function Debug({ report }: { report: TrafficReport }) {
  const { data: events, isError, refetch } = endpoints.useEventsLatestQuery(undefined, FRESH);
  const json = (label: string, value: unknown) => (
    <pre dir="ltr" className={styles.json} role="group" aria-label={label} tabIndex={0}>
      {JSON.stringify(value, undefined, 2)}
    </pre>
  );
  return (
    <>
      <Panel
        title={t('Latest Events')}
        description={t("Your page's last 50 as stored, bots and resent reports included.")}
      >
        {isError && <LoadError title={t('Failed to fetch analytics data')} onRetry={refetch} />}
        {events ? json(t('Events as JSON'), events) : !isError && <Skeleton active title={false} />}
      </Panel>
      <Panel title={t('This Report')}>{json(t('Report as JSON'), report)}</Panel>
    </>
  );
}
