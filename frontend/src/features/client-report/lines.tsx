import { Fragment } from 'react';
import type { ClientFigures } from '@domain/api/analytics';
import { progressAt } from '@domain/traffic/progress';
import { rich, t } from '@frontend/lib/language';
import { pointLabel } from '../analytics/period-text';
import styles from './client-report.module.css';

/** Views and clicks over time. Plain SVG, which stretches to the paper as it is printed. */
export function Lines({ report, until }: { report: ClientFigures; until: number }) {
  const { series, interval } = report;
  const { begun, ended } = progressAt(until, report);
  const most = series.reduce((largest, { views, clicks }) => Math.max(largest, views, clicks), 0);
  const xOf = (index: number) => (100 * index) / (series.length - 1 || 1);
  function pathOf(name: 'views' | 'clicks', from: number, to: number): string {
    const heights = series.slice(from, to).map((point) => 100 - (100 * point[name]) / (most || 1));
    if (heights.length === 0) return 'M0 100';
    // A single point is drawn as a level line across its place.
    if (series.length === 1) return `M0 ${heights[0]}H100`;
    return `M${heights.map((height, index) => `${xOf(from + index)} ${height}`).join(' ')}`;
  }
  const ticks = [...new Set([0, series.length >> 1, series.length - 1])].flatMap((index) => series[index] ?? []);
  const legend = {
    views: <b data-line="views">{t('Views')}</b>,
    clicks: <b data-line="clicks">{t('clicks')}</b>,
    interval,
  };

  return (
    <figure className={styles.lines}>
      <figcaption>
        <span>
          {begun > ended
            ? rich(
                '{views} and {clicks} for each {interval, select, hour {hour} other {day}}, dotted while it is under way',
                legend,
              )
            : rich('{views} and {clicks} for each {interval, select, hour {hour} other {day}}', legend)}
        </span>
        <span className="muted">{t('The top line is {most, number}', { most })}</span>
      </figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path data-line="area" d={`${pathOf('views', 0, ended)}V100H0`} />
        {(['views', 'clicks'] as const).map((name) => (
          <Fragment key={name}>
            <path data-line={name} d={pathOf(name, 0, ended)} />
            {begun > ended && (
              <path data-line={name} strokeDasharray="2 4" d={pathOf(name, Math.max(0, ended - 1), begun)} />
            )}
          </Fragment>
        ))}
      </svg>
      <div className="muted">
        {ticks.map((point) => (
          <span key={point.start}>{pointLabel(point, interval, series.length > 300)}</span>
        ))}
      </div>
    </figure>
  );
}
