import type { ReactNode } from 'react';
import { Screen } from '../../lib/ui/layout';
import styles from './site.module.css';

export function Article({ title, sections }: { title: string; sections: Record<string, ReactNode> }) {
  return (
    <Screen title={title} isNarrow>
      <div className={`card ${styles.article}`}>
        {Object.entries(sections).map(([heading, text]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </section>
        ))}
      </div>
    </Screen>
  );
}
