import { Button } from 'antd';
import { changedFields } from '../../../../domain/changes';
import { settingsOf, type ThemeChanges } from '../../../../domain/theme/theme-choice';
import { THEMES } from '../../../../domain/theme/themes';
import { useAppDispatch } from '../../lib/session';
import { useUnsavedWork } from '../../lib/unsaved-work';
import type { PageProps } from '../page/with-page';
import styles from './design.module.css';
import { draftDiscarded, themePreviewed, useThemeDraft } from './theme-draft';
import { useThemeEdits } from './use-theme-edits';

/** Shows whenever the preview differs from what visitors get. */
export function DraftBanner({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const { colors, previewed } = useThemeDraft();
  const { apply, saveColors } = useThemeEdits(page);
  const hasUnsaved = changedFields<ThemeChanges>(settingsOf(page.theme), colors) !== undefined;

  useUnsavedWork({ isUnsaved: () => hasUnsaved, discard: () => dispatch(draftDiscarded()) });

  if (!previewed && !hasUnsaved) return null;
  return (
    <div className={styles.banner} role="status">
      <strong>{previewed ? `Previewing ${THEMES[previewed].name}` : 'You have unsaved changes'}</strong>
      <div className="row">
        <Button onClick={() => dispatch(previewed ? themePreviewed(undefined) : draftDiscarded())}>
          {previewed ? 'Clear Preview' : 'Discard'}
        </Button>
        <Button type="primary" onClick={() => (previewed ? apply(previewed) : saveColors())}>
          {previewed ? 'Apply Theme' : 'Save Changes'}
        </Button>
      </div>
    </div>
  );
}
