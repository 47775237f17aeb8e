import type { TrafficReport } from '@domain/api/analytics';
import type { FilterName } from '@domain/traffic/dimensions';
import type { TableName } from '@domain/traffic/tables';
import { DataTable } from './data-table';
import { Section } from './section';
import { useReportQuery } from './use-report-query';

const TABLES = {
  referrer: 'resultsByReferrer',
  campaign: 'resultsByCampaign',
  linkId: 'resultsByBlock',
} satisfies Partial<Record<FilterName, TableName>>;

/** Sign-ups, enquiries and sales, if the period has any. A row narrows the report to it. */
export function Results({ report, by }: { report: TrafficReport; by: keyof typeof TABLES }) {
  const { choiceOf } = useReportQuery();
  if (!report.results && !report.previousRows?.results) return null;
  return (
    <Section name={TABLES[by]} report={report}>
      {(table) => <DataTable table={table} choice={choiceOf(by)} />}
    </Section>
  );
}
