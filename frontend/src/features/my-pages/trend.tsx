import type { OverviewRow } from '../../../../domain/api/my-pages';
import styles from './overview-table.module.css';

export function Trend({ row: { trend, views, previousViews, dailyViews } }: { row: OverviewRow }) {
  const change = Math.round(trend ?? 0);
  const fromNothing = views > 0 ? 'New' : '–';
  return (
    <span className={styles.trend} title={`${previousViews.toLocaleString('en')} in the period before`}>
      <Sparkline values={dailyViews} />
      <span data-sign={Math.sign(change)}>
        {trend === null ? fromNothing : `${change.toLocaleString('en', { signDisplay: 'exceptZero' })}%`}
      </span>
    </span>
  );
}

function Sparkline({ values }: { values: number[] }) {
  const peak = Math.max(1, ...values);
  return (
    <svg viewBox={`0 0 ${values.length - 1} ${peak}`} preserveAspectRatio="none" aria-hidden>
      <polyline points={values.map((value, day) => `${day},${peak - value}`).join(' ')} />
    </svg>
  );
}
