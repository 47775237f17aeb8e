import type { ReactNode } from 'react';
import { formatCount } from '../format';
import { LOCALE } from '../language';
import styles from './ui.module.css';

export function Stats({ children }: { children: ReactNode }) {
  return <div className={styles.stats}>{children}</div>;
}

interface Props {
  label: string;
  /** Undefined while it is unknown. */
  value: number | string | undefined;
  caption?: ReactNode;
  hint?: ReactNode;
}

export function Stat({ label, value, caption, hint }: Props) {
  return (
    <div className={styles.stat} role="group" aria-label={label}>
      <span className={styles.label}>
        {label}
        {hint}
      </span>
      <strong title={value?.toLocaleString(LOCALE)}>
        {typeof value === 'number' ? formatCount(value) : (value ?? '–')}
      </strong>
      {caption && <small className="muted">{caption}</small>}
    </div>
  );
}
