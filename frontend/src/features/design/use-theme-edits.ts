import type { ThemeChanges, ThemeChoice } from '../../../../domain/theme/theme-choice';
import { THEMES, type ThemeId } from '../../../../domain/theme/themes';
import { useAppDispatch } from '../../lib/session';
import type { Toast } from '../../lib/toast/toast';
import type { Edit } from '../page/page-api';
import { useEdit, type Outcomes } from '../page/use-edit';
import { colorsEdited, draftDiscarded, useThemeDraft } from './theme-draft';

const TRY_AGAIN = 'Nothing was changed. Please try again.';
const APPLY_FAILED = {
  title: 'Failed to apply theme',
  fallback: 'There was an error applying the theme. Please try again.',
};
const UPDATE_FAILED = { title: 'Failed to update settings', fallback: TRY_AGAIN };
const REVERT_FAILED = { title: 'Failed to revert theme', fallback: TRY_AGAIN };

export function useThemeEdits(saved: ThemeChoice) {
  const dispatch = useAppDispatch();
  const { perform } = useEdit();
  const { colors } = useThemeDraft();

  /** Replaces any unsaved colours. They come back if it fails or is undone. */
  async function undoably(edit: Edit, success: Toast, failure: Outcomes['failure'], replaced = colors): Promise<void> {
    const undo = () => {
      void perform(
        { type: 'RestoreTheme', themeId: saved.id, customSettings: saved.customSettings },
        { failure: REVERT_FAILED },
      );
      dispatch(colorsEdited(replaced));
    };
    dispatch(draftDiscarded());
    const isSaved = await perform(edit, { success: { ...success, action: { label: 'Undo', run: undo } }, failure });
    if (!isSaved) dispatch(colorsEdited(colors));
  }

  return {
    apply: (themeId: ThemeId) =>
      void undoably(
        { type: 'ApplyTheme', themeId },
        { title: 'Theme applied', description: THEMES[themeId].name },
        APPLY_FAILED,
      ),
    saveColors: () =>
      void undoably({ type: 'CustomizeTheme', changes: colors }, { title: 'Colors saved' }, UPDATE_FAILED, {}),
    replaceColors: (changes: ThemeChanges, title: string) =>
      void undoably({ type: 'CustomizeTheme', changes }, { title }, UPDATE_FAILED),
    setStyle: (changes: ThemeChanges) => void perform({ type: 'CustomizeTheme', changes }, { failure: UPDATE_FAILED }),
  };
}
