import { Button } from 'antd';
import { t } from '@frontend/lib/language';
import styles from './failed-quick-edits.module.css';
import { type QuickEdit, useQuickEdits } from './use-quick-edits';

const TITLES = { address: t('Error Adding Link'), title: t('Not Renamed') };
const CUT_SHORT = t('The app was closed before this was confirmed. It is safe to try again.');

/** Keeps each new address and title that was not saved in view, on every screen, until it is saved or discarded. */
export function FailedQuickEdits() {
  const { failed, retry, discard } = useQuickEdits();
  if (failed.length === 0) return null;

  function retryButton(edit: QuickEdit) {
    const isConflict = edit.kind === 'title' && edit.problem?.code === 'changed_meanwhile';
    return (
      <Button size="small" type="primary" onClick={() => retry(isConflict ? { ...edit, from: undefined } : edit)}>
        {isConflict ? t('Keep Mine') : t('Retry')}
      </Button>
    );
  }

  return (
    <section className={styles.failed} aria-label={t('Not saved')}>
      {failed.map((edit) => (
        <div key={edit.id} className="container" role="group" aria-label={edit.text}>
          <p role="alert">
            <strong>
              {TITLES[edit.kind]}: <bdi>{edit.text}</bdi>
            </strong>
            <small>{edit.problem?.message ?? CUT_SHORT}</small>
          </p>
          {retryButton(edit)}
          <Button size="small" onClick={() => discard(edit)}>
            {t('Discard')}
          </Button>
        </div>
      ))}
    </section>
  );
}
