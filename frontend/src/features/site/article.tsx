import type { ReactNode } from 'react';
import { renderMarkdown } from '@domain/markdown/markdown';
import { Screen } from '@frontend/lib/ui/layout';
import styles from './site.module.css';

interface Props {
  title: string;
  /** The operator's own text, in Markdown. It comes first. */
  own?: string;
  sections: [heading: string, text: ReactNode][];
}

export function Article({ title, own, sections }: Props) {
  return (
    <Screen title={title} isNarrow>
      <div className={`card ${styles.article}`}>
        {own && <section className="stack" dir="auto" dangerouslySetInnerHTML={{ __html: renderMarkdown(own) }} />}
        {sections.map(([heading, text]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </section>
        ))}
      </div>
    </Screen>
  );
}
