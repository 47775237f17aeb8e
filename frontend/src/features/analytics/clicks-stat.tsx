import { Stat } from '@frontend/lib/ui/stats';
import { analyticsApi } from './analytics-api';

/** Not the sum of the listed links: it includes social links, and links since deleted. */
export function ClicksStat({ label }: { label: string }) {
  const { data } = analyticsApi.useSummaryQuery();
  return <Stat label={label} value={data?.totalClicks} caption="All time" />;
}
