import type { ClientReport } from '../../../../domain/api/analytics';
import { pointLabel } from '../analytics/period-text';
import styles from './client-report.module.css';

/** Views and clicks over time. Plain SVG, which stretches to the paper as it is printed. */
export function Lines({ report: { series, interval } }: { report: ClientReport['report'] }) {
  const most = series.reduce((largest, { views, clicks }) => Math.max(largest, views, clicks), 0);
  const points = series.length > 1 ? series : [...series, ...series];
  const pathOf = (name: 'views' | 'clicks') =>
    `M${points.map((point, index) => `${(100 * index) / (points.length - 1)} ${100 - (100 * point[name]) / (most || 1)}`).join(' ')}`;
  const ticks = [...new Set([0, series.length >> 1, series.length - 1])].flatMap((index) => series[index] ?? []);

  return (
    <figure className={styles.lines}>
      <figcaption>
        <span>
          <b data-line="views">Views</b> and <b data-line="clicks">clicks</b> for each {interval}
        </span>
        <span className="muted">The top line is {most.toLocaleString('en')}</span>
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path data-line="area" d={`${pathOf('views')}V100H0`} />
        <path data-line="views" d={pathOf('views')} />
        <path data-line="clicks" d={pathOf('clicks')} />
      </svg>
      <div className="muted">
        {ticks.map((point) => (
          <span key={point.start}>{pointLabel(point, interval, series.length > 300)}</span>
        ))}
      </div>
    </figure>
  );
}
