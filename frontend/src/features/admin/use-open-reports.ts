import { counted } from '@domain/text';
import { endpoints } from '@frontend/lib/endpoints';
import { useSession } from '@frontend/lib/session';

/** Like "2 reports", for an operator while any are open. On a site without mail, nothing else tells of them. */
export function useOpenReports(): string | undefined {
  const skip = !useSession().user?.isOperator;
  const { data } = endpoints.useReportQueueListQuery({ state: 'open', offset: '0' }, { skip, pollingInterval: 60_000 });
  return !skip && data?.total ? counted(data.total, 'report') : undefined;
}
