import { Skeleton, Spin } from 'antd';
import type { ReactNode } from 'react';
import { t } from '../language';
import { useTitle } from '../use-title';
import styles from './ui.module.css';

interface Titled {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ as: Tag, title, description, actions }: Titled & { as: 'h1' | 'h2' }) {
  return (
    <div className={`row ${styles.heading}`}>
      <div>
        <Tag>{title}</Tag>
        {description && <p className="muted">{description}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Screen({ children, isNarrow, ...heading }: Titled & { isNarrow?: boolean }) {
  useTitle(heading.title);
  return (
    <div className="container stack screen" data-narrow={isNarrow}>
      <Heading as="h1" {...heading} />
      {children}
    </div>
  );
}

export function Panel({ children, ...heading }: Titled) {
  return (
    <section className="card stack" aria-label={heading.title}>
      <Heading as="h2" {...heading} />
      {children}
    </section>
  );
}

export function EmptyState({ title, description }: { title: string; description?: string }) {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {description && <p className="muted">{description}</p>}
    </div>
  );
}

export function Waiting({ text }: { text: string }) {
  return (
    <div className={styles.notice} role="status">
      <Spin size="large" />
      <p className="muted">{text}</p>
    </div>
  );
}

export function LoadingCard() {
  return (
    <div className="card" role="status" aria-label={t('Loading')}>
      <Skeleton active title={false} paragraph={{ rows: 8 }} />
    </div>
  );
}

/** A full-screen message. */
export function Notice({ title, description, actions }: Titled) {
  useTitle(title);
  return (
    <div className={styles.notice}>
      <h1>{title}</h1>
      {description && <p className="muted">{description}</p>}
      <div className="row" style={{ justifyContent: 'center' }}>
        {actions}
      </div>
    </div>
  );
}

export function Chip({ tone = 'neutral', children }: { tone?: 'neutral' | 'good' | 'accent'; children: ReactNode }) {
  return (
    <span className={styles.chip} data-tone={tone}>
      {children}
    </span>
  );
}
