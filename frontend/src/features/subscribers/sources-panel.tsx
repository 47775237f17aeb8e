import type { SubscriberSummary } from '@domain/api/subscribers';
import { LOCALE, t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import styles from './subscribers.module.css';

export function SourcesPanel({ counts, sources }: SubscriberSummary) {
  return (
    <Panel title={t('Sign-ups by Source')}>
      {sources.length === 0 && <EmptyState title={t('Nobody is subscribed')} />}
      <ul className={styles.list}>
        {sources.map(({ name, count }) => (
          <li key={name}>
            <bdi>{name}</bdi>
            <strong>{count.toLocaleString(LOCALE)}</strong>
            <span className="muted">{Math.round((100 * count) / counts.subscribed)}%</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
