import type { ClientFigures, LinkEra, TopLink } from '@domain/api/analytics';
import type { Table, TableName } from '@domain/traffic/tables';
import { withoutScheme } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import styles from './analytics.module.css';
import { DataTable, type RowChoice } from './data-table';
import { dayText } from './period-text';
import { wordedTable } from './row-names';

interface Props {
  report: ClientFigures;
  choice?: RowChoice;
  /** How many rows, if not all. */
  most?: number;
}

/** Only a table's first three columns, which is what a phone or a sheet of paper has room for. */
export function narrowTable(name: TableName, report: ClientFigures): Table {
  const table = wordedTable(name, report);
  const isKept = (_cell: unknown, index: number) => (table.columns[index]?.of ?? index) < 3;
  return { ...table, columns: table.columns.filter(isKept), rows: table.rows.map((row) => row.filter(isKept)) };
}

export function TopLinks({ report, choice, most }: Props) {
  const table = narrowTable('topLinks', report);
  return (
    <DataTable
      table={{ ...table, rows: table.rows.slice(0, most) }}
      choice={choice}
      noteFor={(row) => report.topLinks[row] && <LinkNote {...report.topLinks[row]} />}
    />
  );
}

/** An A/B test's variant B ran alongside the previous title, so it does not count as a change of title. */
function Era({ era, history }: { era: LinkEra; history: LinkEra[] }) {
  const title = <bdi>{era.title}</bdi>;
  const link =
    era.url && history.some(({ url }) => url !== era.url)
      ? rich('“{title}” ({address})', { title, address: <bdi>{withoutScheme(era.url)}</bdi> })
      : rich('“{title}”', { title });
  const values = { link, clicks: era.clicks, day: dayText(era.since) };
  if (era.variant) return rich('Tested from {day} as {link}: {clicks, plural, one {# click} other {# clicks}}', values);
  if (era !== history[0])
    return rich('Changed on {day} to {link}: {clicks, plural, one {# click} other {# clicks}}', values);
  const change = history.slice(1).find(({ variant }) => !variant);
  return change
    ? rich('Until {day} {link}: {clicks, plural, one {# click} other {# clicks}}', {
        ...values,
        day: dayText(change.since),
      })
    : rich('As {link}: {clicks, plural, one {# click} other {# clicks}}', values);
}

function LinkNote({ url, lastClicked, history }: TopLink) {
  return (
    <small className={styles.note}>
      <span data-one-line>
        {t('Last clicked {day} {time}', { day: dayText(lastClicked), time: lastClicked.slice(11, 16) })}
        {url && (
          <>
            {' '}
            · <bdi>{withoutScheme(url)}</bdi>
          </>
        )}
      </span>
      {history.map((era, index) => (
        <span key={index}>
          <Era era={era} history={history} />
        </span>
      ))}
    </small>
  );
}
