import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import type { Conflict } from '../conflicts';
import { rich, t } from '../language';
import styles from './conflict-notice.module.css';

/** Each field's label, and how to show its value if that is not text. */
export type FieldLabels<Values> = {
  [Name in keyof Values]: string | [label: string, show: (value: NonNullable<Values[Name]>) => ReactNode];
};

interface Props<Values> {
  conflicts: Conflict<Values>[];
  labels: FieldLabels<Values>;
  onResolve: (conflict: Conflict<Values>, keep: 'mine' | 'theirs') => void;
}

export function ConflictNotice<Values>({ conflicts, labels, onResolve }: Props<Values>) {
  const notice = useRef<HTMLDivElement>(null);

  function choose(conflict: Conflict<Values>, keep: 'mine' | 'theirs'): void {
    // The focused button is about to vanish.
    notice.current?.focus({ preventScroll: true });
    onResolve(conflict, keep);
  }

  return (
    <div ref={notice} className={styles.notice} tabIndex={-1}>
      {conflicts.map((conflict) => {
        const field: FieldLabels<Values>[keyof Values] = labels[conflict.name];
        const [label, show] = typeof field === 'string' ? [field, String] : field;
        const { differences } = conflict;
        const version = (keep: 'mine' | 'theirs', title: string, action: string) => {
          const value = conflict[keep];
          const shown = differences?.map(({ name, [keep]: text }) => (
            <div key={name} dir="auto">
              {name}: <strong>{text || <em>{t('None')}</em>}</strong>
            </div>
          ));
          return (
            <div className={styles.version}>
              <div>
                <small className="muted">{title}</small>
                {shown ?? <div dir="auto">{value ? show(value) : <em>{t('None')}</em>}</div>}
              </div>
              <Button onClick={() => choose(conflict, keep)}>{action}</Button>
            </div>
          );
        };
        return (
          <div key={String(conflict.name)} role="group" aria-label={t('Conflict in {field}', { field: label })}>
            <p role="alert">
              {rich('{field} was changed by someone else, or in another tab. Choose a version before you save.', {
                field: <strong>{label}</strong>,
              })}
              {differences && ` ${t('All other changes are kept, theirs and yours.')}`}
            </p>
            {version('theirs', t('Theirs'), t('Use Theirs'))}
            {version('mine', t('Yours'), t('Keep Mine'))}
          </div>
        );
      })}
    </div>
  );
}
