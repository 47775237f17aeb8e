import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';

/** A label such as "2 reports", for an operator while any are open. Without mail, it is their only notice. */
export function useOpenReports(): string | undefined {
  const skip = !useSession().user?.isOperator;
  const { data } = endpoints.useReportQueueListQuery({ state: 'open', offset: '0' }, { skip, pollingInterval: 60_000 });
  return !skip && data?.total
    ? t('{count, number} {count, plural, one {report} other {reports}}', { count: data.total })
    : undefined;
}
