import { ArrowDownOutlined, ArrowUpOutlined, DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import type { OverviewRow, PageState } from '@domain/api/my-pages';
import { SCREENS } from '@domain/api/screens';
import { formatNumber } from '@frontend/lib/format';
import { LOCALE, t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { ROLE_NAMES } from '../team/role-words';
import { Attention } from './attention';
import { DeletePageDialog } from './delete-page-dialog';
import styles from './overview-table.module.css';
import { PageName } from './page-name';
import { Trend } from './trend';
import { usePageUrls } from './use-my-pages';

const STATES = {
  published: { label: t('Live'), tone: 'good' },
  draft: { label: t('Draft'), tone: 'neutral' },
  blocked: { label: t('Blocked'), tone: 'accent' },
} as const satisfies Record<PageState, object>;

/** Views after a period without any beat every percentage, and no views at all come last. */
const growthOf = ({ trend, views }: OverviewRow) => trend ?? (views > 0 ? Number.MAX_SAFE_INTEGER : -101);

const COLUMNS = {
  page: (a, b) => a.displayName.localeCompare(b.displayName, LOCALE, { numeric: true }),
  state: (a, b) => STATES[a.state].label.localeCompare(STATES[b.state].label, LOCALE),
  views: (a, b) => a.views - b.views,
  clicks: (a, b) => a.clicks - b.clicks,
  trend: (a, b) => growthOf(a) - growthOf(b),
} satisfies Record<string, (a: OverviewRow, b: OverviewRow) => number>;

type Column = keyof typeof COLUMNS;

const HEADINGS: Record<Column, string> = {
  page: t('Page'),
  state: t('State'),
  views: t('Views'),
  clicks: t('Clicks'),
  trend: t('Trend'),
};

const ROWS_AT_ONCE = 50;

export function OverviewTable({ rows }: { rows: OverviewRow[] }) {
  const [sort, setSort] = useState<{ by: Column; isAscending: boolean }>({ by: 'views', isAscending: false });
  const [deleting, setDeleting] = useState<OverviewRow>();
  const [offset, setOffset] = useState(0);
  const sorted = [...rows].sort((a, b) => COLUMNS[sort.by](a, b) * (sort.isAscending ? 1 : -1) || COLUMNS.page(a, b));
  function sortBy(by: Column): void {
    setSort({ by, isAscending: by === sort.by ? !sort.isAscending : by === 'page' || by === 'state' });
    setOffset(0);
  }
  const Arrow = sort.isAscending ? ArrowUpOutlined : ArrowDownOutlined;
  const direction = sort.isAscending ? 'ascending' : 'descending';

  return (
    <>
      <table className={styles.table} aria-label={t('Pages')}>
        <thead>
          <tr>
            {(Object.keys(COLUMNS) as Column[]).map((column) => (
              <th key={column} scope="col" aria-sort={column === sort.by ? direction : undefined}>
                <button onClick={() => sortBy(column)}>
                  {HEADINGS[column]} {column === sort.by && <Arrow aria-hidden />}
                </button>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {sorted.slice(offset, offset + ROWS_AT_ONCE).map((row) => (
            <Row key={row.id} row={row} onDelete={() => setDeleting(row)} />
          ))}
        </tbody>
      </table>
      <Pager size={ROWS_AT_ONCE} total={rows.length} offset={offset} onChange={setOffset} />
      {deleting && <DeletePageDialog page={deleting} onClose={() => setDeleting(undefined)} />}
    </>
  );
}

function Row({ row, onDelete }: { row: OverviewRow; onDelete: () => void }) {
  const { urlOnPage } = usePageUrls();
  const { id, username, role, state, views, clicks } = row;
  return (
    <tr>
      <th scope="row">
        <a href={urlOnPage(id, SCREENS.dashboard)}>
          <PageName page={row} note={role !== 'owner' && ROLE_NAMES[role]} />
        </a>
        <Attention row={row} />
      </th>
      <td>
        <Chip tone={STATES[state].tone}>{STATES[state].label}</Chip>
      </td>
      <td data-label={t('Views')}>{formatNumber(views)}</td>
      <td data-label={t('Clicks')}>{formatNumber(clicks)}</td>
      <td>
        <Trend row={row} />
      </td>
      <td>
        {row.ownRole === 'owner' && (
          <Button
            type="text"
            icon={<DeleteOutlined />}
            aria-label={t('Delete @{username}', { username })}
            onClick={onDelete}
          />
        )}
      </td>
    </tr>
  );
}
