import type { PageView } from '../../../../domain/api/page';
import type { ThemeChanges } from '../../../../domain/theme/theme-choice';
import { THEMES, type ThemeId } from '../../../../domain/theme/themes';
import { useAppDispatch } from '../../lib/session';
import type { Edit } from '../page/page-api';
import { predict } from '../page/predict';
import { useEdit, type Outcomes } from '../page/use-edit';
import { colorsEdited, draftDiscarded, draftSaved, useThemeDraft } from './theme-draft';

const TRY_AGAIN = 'Nothing was changed. Please try again.';
const APPLY_FAILED = {
  title: 'Failed to apply theme',
  fallback: 'There was an error applying the theme. Please try again.',
};
const UPDATE_FAILED = { title: 'Failed to update settings', fallback: TRY_AGAIN };

export function useThemeEdits(page: PageView) {
  const dispatch = useAppDispatch();
  const { perform } = useEdit();
  const { colors } = useThemeDraft();
  const bringBackColors = () => void dispatch(colorsEdited(colors));

  function undoably(edit: Edit, outcomes: Outcomes): void {
    // Skip a no-op, whose toast would replace the previous action's Undo.
    if (predict(page, edit).version === page.version) outcomes.onStart?.();
    else void perform(edit, { ...outcomes, canUndo: true, onFailure: bringBackColors });
  }

  /** Discards the unsaved colours, and restores them on Undo. */
  const replacingDraft = { onStart: () => void dispatch(draftDiscarded()), onUndone: bringBackColors };

  return {
    apply: (themeId: ThemeId) =>
      undoably(
        { type: 'ApplyTheme', themeId },
        {
          ...replacingDraft,
          success: { title: 'Theme applied', description: THEMES[themeId].name },
          failure: APPLY_FAILED,
        },
      ),
    replaceColors: (changes: ThemeChanges, title: string) =>
      undoably({ type: 'CustomizeTheme', changes }, { ...replacingDraft, success: { title }, failure: UPDATE_FAILED }),
    saveColors: () =>
      undoably(
        { type: 'CustomizeTheme', changes: colors },
        { onStart: () => void dispatch(draftSaved()), success: { title: 'Colors saved' }, failure: UPDATE_FAILED },
      ),
    setStyle: (changes: ThemeChanges) => void perform({ type: 'CustomizeTheme', changes }, { failure: UPDATE_FAILED }),
  };
}
