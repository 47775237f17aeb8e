import { DownloadOutlined } from '@ant-design/icons';
import type { ReportQuery, TrafficReport } from '@domain/api/analytics';
import { TABLES, tablesOf } from '@domain/traffic/tables';
import { DECIMAL_MARK, useDownload, type Download } from '@frontend/lib/download';
import { t } from '@frontend/lib/language';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import { useMyPages } from '../my-pages/use-my-pages';

export function ExportMenu({ query, report }: { query: ReportQuery; report: TrafficReport }) {
  const { download, isDownloading } = useDownload();
  const { pages, current } = useMyPages();
  const prefix = pages.length > 1 && current ? `${current.username}-` : '';

  const dates = `${report.from}-to-${report.to}`;
  const item = (label: string, file: Download) => ({ key: file.fileName, label, onClick: () => download(file) });
  const tables = tablesOf(report).map((table) =>
    item(t('{title} (CSV)', { title: TABLES[table](report).title }), {
      url: 'analytics/export',
      params: { ...query, table, decimal: DECIMAL_MARK },
      fileName: `${prefix}${table}-${dates}.csv`,
    }),
  );
  const all = item(t('All tables (ZIP)'), {
    url: 'analytics/export',
    params: { ...query, table: 'all', decimal: DECIMAL_MARK },
    fileName: `${prefix}statistics-${dates}.zip`,
  });
  const classified = item(t('These events, classified (Parquet)'), {
    url: 'events/export',
    params: { ...query, format: 'parquet' },
    fileName: `${prefix}events-${dates}.parquet`,
  });
  const events = item(t('All raw events (NDJSON)'), { url: 'events/export', fileName: `${prefix}events.ndjson` });

  const items = [all, classified, events, { type: 'divider' as const }, ...tables];
  return (
    <MenuButton items={items} icon={<DownloadOutlined aria-hidden />} loading={isDownloading}>
      {t('Export')}
    </MenuButton>
  );
}
