import type { ClientFigures, LinkEra, TopLink } from '@domain/api/analytics';
import { counted } from '@domain/text';
import { type Table, type TableName, TABLES, wordTable } from '@domain/traffic/tables';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import styles from './analytics.module.css';
import { DataTable, type RowChoice } from './data-table';
import { isThisYear, pointLabel } from './period-text';

interface Props {
  report: ClientFigures;
  choice?: Omit<RowChoice, 'values'>;
}

const dayOf = (time: string) => pointLabel({ start: time }, 'day', !isThisYear(time));

/** Only a table's first three columns, which is what a phone or a sheet of paper has room for. */
export function narrowTable(name: TableName, report: ClientFigures): Table {
  const { title, columns, rows } = TABLES[name](report);
  return wordTable({ title, columns: columns.slice(0, 3), rows: rows.map((row) => row.slice(0, 3)) });
}

export function TopLinks({ report, choice }: Props) {
  const values = report.topLinks.map(({ linkId }) => linkId);
  return (
    <DataTable
      table={narrowTable('topLinks', report)}
      choice={choice && { ...choice, values }}
      noteFor={(row) => report.topLinks[row] && <LinkNote {...report.topLinks[row]} />}
    />
  );
}

/** An A/B test's variant B ran alongside the previous title, so it does not count as a change of title. */
function eraWords(history: LinkEra[], index: number): string {
  const { since = '', variant } = history[index] ?? {};
  if (variant) return `Tested from ${dayOf(since)} as`;
  if (index > 0) return `Changed on ${dayOf(since)} to`;
  const change = history.slice(1).find((era) => !era.variant);
  return change ? `Until ${dayOf(change.since)}` : t('As');
}

function LinkNote({ url, lastClicked, history }: TopLink) {
  return (
    <small className={styles.note}>
      <span data-one-line>
        Last clicked {dayOf(lastClicked)} {lastClicked.slice(11, 16)}
        {url && (
          <>
            {' '}
            · <bdi>{withoutScheme(url)}</bdi>
          </>
        )}
      </span>
      {history.map(({ title, url, clicks }, index) => (
        <span key={index}>
          {eraWords(history, index)} “<bdi>{title}</bdi>”
          {history.some((era) => era.url !== url) && (
            <>
              {' '}
              (<bdi>{withoutScheme(url)}</bdi>)
            </>
          )}
          : {counted(clicks, 'click')}
        </span>
      ))}
    </small>
  );
}
