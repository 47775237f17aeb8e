import type { ReactNode } from 'react';
import { BRANDING } from '@frontend/lib/branding';
import { t } from '@frontend/lib/language';
import { useTitle } from '@frontend/lib/use-title';
import styles from './auth-card.module.css';

export function AuthCard({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className={`container screen ${styles.layout}`}>
      <h1>{BRANDING.name || t('Everything you are, in one simple link')}</h1>
      <section className="card folded stack">
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}

export function Aside({ question, action, onClick }: { question?: string; action: string; onClick: () => void }) {
  return (
    <p className={styles.aside}>
      {question}{' '}
      <button type="button" onClick={onClick}>
        {action}
      </button>
    </p>
  );
}
