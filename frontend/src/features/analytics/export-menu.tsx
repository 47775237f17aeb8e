import { DownloadOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReportQuery, TrafficReport } from '../../../../domain/api/analytics';
import { TABLE_NAMES, TABLES } from '../../../../domain/traffic/tables';
import { useDownload, type Download } from '../../lib/download';
import { useMenuButton } from '../../lib/use-menu-button';

export function ExportMenu({ query, report }: { query: ReportQuery; report: TrafficReport }) {
  const { download, isDownloading } = useDownload();
  const { dropdown, buttonRef } = useMenuButton();
  // This device's spreadsheet most likely writes numbers as its browser does.
  const decimal = (1.5).toLocaleString().includes(',') ? 'comma' : 'point';

  const item = (label: string, file: Download) => ({ key: label, label, onClick: () => download(file) });
  const tables = TABLE_NAMES.map((table) =>
    item(`${TABLES[table](report).title} (CSV)`, {
      url: 'analytics/export',
      params: { ...query, table, decimal },
      fileName: `${table}-${report.from}-to-${report.to}.csv`,
    }),
  );
  const events = item('All raw events (NDJSON)', { url: 'events/export', fileName: 'events.ndjson' });

  return (
    <Dropdown menu={{ items: [...tables, { type: 'divider' }, events] }} {...dropdown}>
      <Button ref={buttonRef} icon={<DownloadOutlined aria-hidden />} loading={isDownloading} aria-haspopup="menu">
        Export
      </Button>
    </Dropdown>
  );
}
