import type { SubscriberSummary } from '@domain/api/subscribers';
import { formatNumber, formatPercent } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { rowText } from '../analytics/row-names';
import styles from './subscribers.module.css';

export function SourcesPanel({ counts, sources }: SubscriberSummary) {
  return (
    <Panel title={t('Sign-ups by Source')}>
      {sources.length === 0 && <EmptyState title={t('Nobody is subscribed')} />}
      <ul className={`plain-list ${styles.list}`}>
        {sources.map(({ name, count }) => (
          <li key={name}>
            <bdi>{rowText('referrer', name)}</bdi>
            <strong>{formatNumber(count)}</strong>
            <span className="muted">{formatPercent((100 * count) / counts.subscribed)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
