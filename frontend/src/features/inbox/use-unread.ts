import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useCan } from '../my-pages/use-my-pages';
import { usePage } from '../page/use-page';

/** A label such as "2 new messages", while there are any. */
export function useUnread(): string | undefined {
  const hasHadForm = usePage().page?.usedKinds.includes('form');
  const skip = !useCan('edit') || !hasHadForm;
  const { data } = endpoints.useMessagesSummaryQuery(undefined, {
    skip,
    pollingInterval: 20_000,
    skipPollingIfUnfocused: true,
  });
  return !skip && data?.unread
    ? t('{count, plural, one {# new message} other {# new messages}}', { count: data.unread })
    : undefined;
}
