import { DownloadOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReportQuery, TrafficReport } from '../../../../domain/api/analytics';
import { TABLE_NAMES, TABLES } from '../../../../domain/traffic/tables';
import { reasonFor } from '../../lib/api';
import { toastFailure } from '../../lib/toast/toast';
import { useMenuButton } from '../../lib/use-menu-button';
import { analyticsApi } from './analytics-api';

export function ExportMenu({ query, report }: { query: ReportQuery; report: TrafficReport }) {
  const [download, { isLoading }] = analyticsApi.useDownloadMutation();
  const { dropdown, buttonRef } = useMenuButton();
  // This device's spreadsheet most likely writes numbers as its browser does.
  const decimal = (1.5).toLocaleString().includes(',') ? 'comma' : 'point';

  const item = (label: string, request: Parameters<typeof download>[0]) => ({
    key: label,
    label,
    onClick: () =>
      void download(request)
        .unwrap()
        .catch((error) => toastFailure('Export Failed', reasonFor(error) ?? 'Nothing was saved. Please try again.')),
  });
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
      <Button ref={buttonRef} icon={<DownloadOutlined aria-hidden />} loading={isLoading} aria-haspopup="menu">
        Export
      </Button>
    </Dropdown>
  );
}
