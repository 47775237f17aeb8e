import type { OverviewRow } from '@domain/api/my-pages';
import { formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import styles from './overview-table.module.css';

export function Trend({ row: { trend, views, previousViews, dailyViews } }: { row: OverviewRow }) {
  const change = Math.round(trend ?? 0);
  const fromNothing = views > 0 ? t('New') : '–';
  return (
    <span className={styles.trend} title={t('{count, number} in the period before', { count: previousViews })}>
      <Sparkline values={dailyViews} />
      <span data-sign={Math.sign(change)}>
        {trend === null ? fromNothing : formatPercent(change, { signDisplay: 'exceptZero' })}
      </span>
    </span>
  );
}

/** The last day is today, which is dotted as it is still under way. */
function Sparkline({ values }: { values: number[] }) {
  const peak = Math.max(1, ...values);
  const points = values.map((value, day) => `${day},${peak - value}`);
  return (
    <svg viewBox={`0 0 ${values.length - 1} ${peak}`} preserveAspectRatio="none" aria-hidden>
      <polyline points={points.slice(0, -1).join(' ')} />
      <polyline points={points.slice(-2).join(' ')} strokeDasharray="1 3" />
    </svg>
  );
}
