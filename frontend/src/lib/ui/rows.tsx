import type { ReactNode } from 'react';
import styles from './rows.module.css';

export function Rows({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <ul className={`plain-list ${styles.rows}`} aria-label={label}>
      {children}
    </ul>
  );
}

export function Row({
  title,
  tag,
  note,
  children,
}: {
  title: string;
  tag?: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <li>
      <div>
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        {tag}
        {note && <p className="muted">{note}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </li>
  );
}
