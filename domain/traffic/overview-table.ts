import type { OverviewRow } from '../api/my-pages';
import { oneDecimal, type Table } from './tables';

export const overviewTable = (pages: OverviewRow[]): Table => ({
  title: 'Pages',
  columns: [
    ...['Username', 'Name', 'State', 'Role'].map((title) => ({ title, kind: 'text' as const })),
    ...['Views', 'Clicks', 'Views in the period before'].map((title) => ({ title, kind: 'count' as const })),
    { title: 'Trend (%)', kind: 'percent' },
  ],
  rows: pages.map((page) => [
    page.username,
    page.displayName,
    page.state,
    page.role,
    page.views,
    page.clicks,
    page.previousViews,
    page.trend === null ? '' : oneDecimal(page.trend),
  ]),
});
