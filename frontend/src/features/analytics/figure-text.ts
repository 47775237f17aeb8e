import { formatNumber, formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false };

export const tenthsText = (value: number) => formatNumber(value, TENTHS);

/** `percent` is from 0 to 100. */
export const rateText = (percent: number) => formatPercent(percent, TENTHS);

export const viewsAndClicks = (views: number, clicks: number) =>
  t('{views, plural, one {# view} other {# views}} and {clicks, plural, one {# click} other {# clicks}}', {
    views,
    clicks,
  });
