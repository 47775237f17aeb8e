import { Skeleton, Tabs } from 'antd';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Figures, TrafficReport } from '../../../../domain/api/analytics';
import { SCREENS } from '../../../../domain/api/screens';
import { TABLES, type Table, type TableName } from '../../../../domain/traffic/tables';
import { EmptyState, Panel } from '../../lib/ui/layout';
import { LoadError } from '../../lib/ui/load-error';
import { analyticsApi } from './analytics-api';
import styles from './analytics.module.css';
import { Chart } from './chart';
import { barsHeight, barsOption, ringOption, timelineOption } from './chart-options';
import { DataTable } from './data-table';
import { Explanation } from './explanation';
import { RecentCards } from './figure-cards';
import { periodText, pointLabel } from './period-text';

const NoMap = () => <p className="muted">The map could not be loaded. Reload the page to try again.</p>;
const WorldMap = lazy(() => import('./world-map').catch(() => ({ default: NoMap })));

const BY_FIRST_VISIT = 'Each visitor counts once, under their first visit in the period.';
const BY_OWN_VISIT = `${BY_FIRST_VISIT} Visits and clicks count under each visit's own.`;

const EXPLANATIONS: Record<TableName, string> = {
  series:
    "Views and clicks at the time when they arrived, in your page's time zone. Dashed lines are the period before, as far as this one has come, and diamonds are your edits.",
  topLinks:
    "Every link and social icon that was clicked, so they add up to Total Clicks. A link's click rate is its clicks for every 100 views of your page.",
  sources: `Search engines, social apps, other sites (referral), or nothing known (direct). ${BY_OWN_VISIT}`,
  referrers: `The utm_source in the address, else the site that they came from, else the app that they were in. ${BY_OWN_VISIT}`,
  campaigns: `Add ?utm_campaign=spring to your address wherever you share it, and it shows here. ${BY_OWN_VISIT}`,
  devices: BY_FIRST_VISIT,
  browsers: `A page opened inside an app counts under that app. ${BY_FIRST_VISIT}`,
  operatingSystems: BY_FIRST_VISIT,
  countries: `From the visitor's network address, which is not stored. ${BY_FIRST_VISIT}`,
};

interface Props {
  report: TrafficReport;
  previous?: Figures;
}

export function ReportTabs({ report, previous }: Props) {
  const section = (name: TableName, content: (table: Table) => ReactNode) => {
    const table = TABLES[name](report);
    return (
      <Panel
        title={table.title}
        description={periodText(report)}
        actions={<Explanation of={table.title} text={EXPLANATIONS[name]} />}
      >
        {table.rows.length > 0 ? content(table) : <EmptyState title="No clicks in this period yet" />}
      </Panel>
    );
  };
  const charted = (chart: (table: Table) => ReactNode) => (table: Table) => (
    <div className={styles.beside}>
      {chart(table)}
      <DataTable table={table} />
    </div>
  );
  const bars = charted((table) => (
    <Chart label={`Chart of ${table.title}`} option={barsOption(table)} height={barsHeight(table)} />
  ));
  const ring = charted((table) => <Chart label={`Chart of ${table.title}`} option={ringOption(table)} height={180} />);
  const tab = (label: string, children: ReactNode) => ({
    key: label.replace(' ', '-'),
    label,
    children: <div className="stack">{children}</div>,
  });
  const orEmpty = (rows: unknown[], what: string, children: ReactNode) =>
    rows.length > 0 ? (
      children
    ) : (
      <EmptyState title={`No ${what} data available yet`} description="Share your page, or choose a longer period." />
    );

  const overview = (
    <>
      {section('series', (table) => (
        <>
          <Chart label="Chart of views and clicks over time" option={timelineOption(report, previous)} height={300} />
          <details>
            <summary>Show as a table</summary>
            <DataTable table={table} />
          </details>
          {report.changes.length > 0 && <EditList report={report} />}
        </>
      ))}
      <RecentCards report={report} />
      {section('topLinks', (table) => (
        <>
          <Chart label="Chart of Top Links" option={barsOption(table)} height={barsHeight(table)} />
          <DataTable table={table} />
        </>
      ))}
    </>
  );
  const sources = (
    <>
      {section('referrers', bars)}
      {section('sources', ring)}
      {section('campaigns', bars)}
    </>
  );
  const devices = (
    <>
      {section('devices', ring)}
      {section('browsers', bars)}
      {section('operatingSystems', bars)}
    </>
  );
  const geography = section('countries', (table) => (
    <>
      <Suspense fallback={<Skeleton active title={false} />}>
        <WorldMap countries={report.countries} />
      </Suspense>
      <DataTable table={table} />
    </>
  ));

  return (
    <Tabs
      className={`many-tabs ${styles.tabs}`}
      destroyOnHidden
      items={[
        tab('Overview', overview),
        tab('Traffic Sources', orEmpty(report.sources, 'traffic source', sources)),
        tab('Devices', orEmpty(report.devices, 'device', devices)),
        tab('Geographic', orEmpty(report.countries, 'geographic', geography)),
        tab('Debug', <Debug report={report} />),
      ]}
    />
  );
}

function EditList({ report: { changes, interval } }: Props) {
  return (
    <details>
      <summary>Show your edits in this period</summary>
      <ul>
        {changes.toReversed().map(({ start, count, summaries }) => (
          <li key={start}>
            <strong>{pointLabel({ start }, interval, false)}:</strong> {summaries.join('; ')}
            {count > summaries.length && `; and ${count - summaries.length} more`}
          </li>
        ))}
      </ul>
      <Link to={SCREENS.history}>Open History</Link>
    </details>
  );
}

function Debug({ report }: { report: TrafficReport }) {
  const {
    data: events,
    isError,
    refetch,
  } = analyticsApi.useLatestEventsQuery(undefined, { refetchOnMountOrArgChange: true });
  const json = (label: string, value: unknown) => (
    <pre className={styles.json} role="group" aria-label={label} tabIndex={0}>
      {JSON.stringify(value, undefined, 2)}
    </pre>
  );
  return (
    <>
      <Panel title="Latest Events" description="Your page's last 50 as stored, bots and resent reports included.">
        {isError && <LoadError title="Failed to fetch analytics data" onRetry={refetch} />}
        {events ? json('Events as JSON', events) : !isError && <Skeleton active title={false} />}
      </Panel>
      <Panel title="This Report">{json('Report as JSON', report)}</Panel>
    </>
  );
}
