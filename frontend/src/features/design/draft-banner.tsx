import { Button } from 'antd';
import { useEffect, useRef } from 'react';
import { settingsOf } from '@domain/theme/theme-choice';
import { nameOfTheme } from '@domain/theme/theme-names';
import { t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { toastKept } from '@frontend/lib/toast/toast';
import { ConflictNotice } from '@frontend/lib/ui/conflict-notice';
import type { PageProps } from '../page/with-page';
import { COLOR_LABELS } from './color-labels';
import styles from './design.module.css';
import { discardDesign, previewTheme, useThemeDraft, useUnsavedDesign } from './theme-draft';
import { useColorDraft } from './use-color-draft';
import { useThemeEdits } from './use-theme-edits';

/** Shows whenever the preview differs from what visitors get. */
export function DraftBanner({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const { previewed } = useThemeDraft();
  const { apply } = useThemeEdits(page);
  const { save, conflicts, resolve } = useColorDraft(page);
  const settings = settingsOf(page.theme);
  const unsaved = useUnsavedDesign(page.theme);
  // A setting that was reset shows as the theme's own value.
  const shown = previewed ? [] : conflicts.map((conflict) => ({ ...conflict, theirs: settings[conflict.name] }));

  const latest = useRef(unsaved);
  useEffect(() => void (latest.current = unsaved));
  // Leaving the screen ends a look at another theme, and keeps the colours.
  useEffect(() => () => (latest.current === 'colors' ? toastKept() : previewTheme(undefined)), []);

  // The banner appears with the first letter typed, and may do so over that very field.
  useEffect(() => {
    if (unsaved === 'colors')
      document.querySelector(`.${styles.tabs} input:focus`)?.scrollIntoView({ block: 'nearest' });
  }, [unsaved]);

  if (!unsaved) return null;
  return (
    <div className={`row ${styles.banner}`} role="status">
      {shown.length > 0 && (
        <div className={styles.conflicts}>
          <ConflictNotice conflicts={shown} labels={COLOR_LABELS} onResolve={resolve} />
        </div>
      )}
      <strong>
        {previewed ? t('Previewing {name}', { name: nameOfTheme(previewed) }) : t('You have unsaved changes')}
      </strong>
      <div className="row">
        <Button onClick={() => (previewed ? previewTheme(undefined) : dispatch(discardDesign()))}>
          {previewed ? t('Clear Preview') : t('Discard')}
        </Button>
        <Button type="primary" disabled={shown.length > 0} onClick={() => (previewed ? apply(previewed) : save())}>
          {previewed ? t('Apply Theme') : t('Save Changes')}
        </Button>
      </div>
    </div>
  );
}
