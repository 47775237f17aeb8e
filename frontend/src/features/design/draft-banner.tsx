import { Button } from 'antd';
import { changedFields } from '../../../../domain/changes';
import { settingsOf, type ThemeChanges } from '../../../../domain/theme/theme-choice';
import { THEMES } from '../../../../domain/theme/themes';
import { useAppDispatch } from '../../lib/session';
import { ConflictNotice } from '../../lib/ui/conflict-notice';
import { useUnsavedWork } from '../../lib/unsaved-work';
import type { PageProps } from '../page/with-page';
import { COLOR_LABELS } from './color-labels';
import styles from './design.module.css';
import { draftDiscarded, themePreviewed, useThemeDraft } from './theme-draft';
import { useColorDraft } from './use-color-draft';
import { useThemeEdits } from './use-theme-edits';

/** Shows whenever the preview differs from what visitors get. */
export function DraftBanner({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const { colors, previewed } = useThemeDraft();
  const { apply } = useThemeEdits(page);
  const { save, conflicts, resolve } = useColorDraft(page);
  const settings = settingsOf(page.theme);
  const hasUnsaved = changedFields<ThemeChanges>(settings, colors) !== undefined;
  // A setting that was reset shows as the theme's own value.
  const shown = previewed ? [] : conflicts.map((conflict) => ({ ...conflict, theirs: settings[conflict.name] }));

  useUnsavedWork({ isUnsaved: () => hasUnsaved, discard: () => dispatch(draftDiscarded()) });

  if (!previewed && !hasUnsaved) return null;
  return (
    <div className={styles.banner} role="status">
      {shown.length > 0 && (
        <div className={styles.conflicts}>
          <ConflictNotice conflicts={shown} labels={COLOR_LABELS} onResolve={resolve} />
        </div>
      )}
      <strong>{previewed ? `Previewing ${THEMES[previewed].name}` : 'You have unsaved changes'}</strong>
      <div className="row">
        <Button onClick={() => dispatch(previewed ? themePreviewed(undefined) : draftDiscarded())}>
          {previewed ? 'Clear Preview' : 'Discard'}
        </Button>
        <Button type="primary" disabled={shown.length > 0} onClick={() => (previewed ? apply(previewed) : save())}>
          {previewed ? 'Apply Theme' : 'Save Changes'}
        </Button>
      </div>
    </div>
  );
}
