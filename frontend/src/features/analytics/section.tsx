import type { ReactNode } from 'react';
import type { TrafficReport } from '@domain/api/analytics';
import type { Table, TableName } from '@domain/traffic/tables';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { DataTable } from './data-table';
import { Explanation } from './explanation';
import { periodText } from './period-text';
import { wordedTable } from './row-names';

const BY_FIRST_VISIT = t(
  'Each visitor counts once, under their first visit in the period. Tapping a row also finds their later visits, so it can then show more.',
);
const BY_OWN_VISIT = `${BY_FIRST_VISIT} ${t("Visits and clicks count under each visit's own.")}`;

const OF_RESULTS = t(
  'A sign-up counts once it is confirmed, and a sale once it is paid, under the way that its visitor had come. Revenue is less refunds, and before fees and tax.',
);

const EXPLANATIONS: Partial<Record<TableName, string>> = {
  resultsByReferrer: OF_RESULTS,
  resultsByCampaign: OF_RESULTS,
  resultsByBlock: OF_RESULTS,
  series: t(
    "Views and clicks at the time when they arrived, in your page's time zone. A dotted end is a day or an hour that is still under way. Dashed lines are the period before, as far as this one has come. Diamonds are your edits: tap one to see the page as it was that day.",
  ),
  weekHours: t("Every view in the period, by the weekday and the hour on your page's clock. Darker is busier."),
  topLinks: t(
    "Every link and social icon that was clicked, under the title that it had then, so they add up to Total Clicks. A link's click rate is its clicks for every 100 views of your page.",
  ),
  sources: `${t('Search engines, social apps, other sites (referral), or nothing known (direct).')} ${BY_OWN_VISIT}`,
  referrers: `${t('The utm_source in the address, else the site that they came from, else the app that they were in.')} ${BY_OWN_VISIT}`,
  campaigns: `${t('Add ?utm_campaign=spring to your address wherever you share it, and it shows here.')} ${BY_OWN_VISIT}`,
  browsers: `${t('A page opened inside an app counts under that app.')} ${BY_FIRST_VISIT}`,
  countries: `${t("From the visitor's network address, which is not stored.")} ${BY_FIRST_VISIT}`,
  visitorTypes: t(
    'A visit is returning if its visitor had been here before, at any time. Someone who first came in this period and then came back is in both rows.',
  ),
};

interface Props {
  name: TableName;
  report: TrafficReport;
  description?: ReactNode;
  children: (table: Table) => ReactNode;
}

/** One of the report's tables in a panel that explains it. */
export function Section({ name, report, description = periodText(report), children }: Props) {
  const table = wordedTable(name, report);
  return (
    <Panel
      title={table.title}
      description={description}
      actions={<Explanation of={table.title} text={EXPLANATIONS[name] ?? BY_FIRST_VISIT} />}
    >
      {table.rows.length > 0 ? (
        children(table)
      ) : (
        <EmptyState
          title={name === 'topLinks' ? t('No clicks in this period yet') : t('No visits in this period yet')}
        />
      )}
    </Panel>
  );
}

export function TableFold({ table }: { table: Table }) {
  return (
    <details>
      <summary>{t('Show as a table')}</summary>
      <DataTable table={table} />
    </details>
  );
}
