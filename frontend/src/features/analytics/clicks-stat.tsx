import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Stat } from '@frontend/lib/ui/stats';

/** Not the sum of the listed links: it includes social links, and links since deleted. */
export function ClicksStat({ label }: { label: string }) {
  const { data } = endpoints.useAnalyticsSummaryQuery();
  return <Stat label={label} value={data?.totalClicks} caption={t('All time')} />;
}
