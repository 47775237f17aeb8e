import type { PageView } from '@domain/api/page';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { nameOfTheme } from '@domain/theme/theme-names';
import type { ThemeId } from '@domain/theme/themes';
import { namesIn, pick, withKnown } from '@frontend/lib/conflicts';
import { say, t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import type { Edit } from '../page/edit-request';
import { predict } from '../page/predict';
import { useEdit, type Outcomes } from '../page/use-edit';
import { discardDesign, keepColors, unsavedColors } from './theme-draft';
import { customSettingsOf, UPDATE_FAILED } from './use-color-draft';

const APPLY_FAILED = {
  title: t('Failed to apply theme'),
  fallback: t('There was an error applying the theme. Please try again.'),
};

export function useThemeEdits(page: PageView) {
  const dispatch = useAppDispatch();
  const { perform } = useEdit();

  /** Discards the unsaved colours, and restores them on failure or Undo. */
  function replaceDraft(edit: Edit, outcomes: Outcomes): void {
    const next = predict(page, edit);
    const { changes, known } = unsavedColors();
    const onStart = () => dispatch(discardDesign());
    function restore(): void {
      const since = unsavedColors();
      const overwritable = withKnown(known, pick(customSettingsOf(next), namesIn(changes)));
      keepColors({ changes: { ...changes, ...since.changes }, known: { ...overwritable, ...since.known } });
    }
    // Skip a no-op, whose toast would replace the previous action's Undo.
    if (next.version === page.version) onStart();
    else void perform(edit, { ...outcomes, canUndo: true, onStart, onFailure: restore, onUndone: restore });
  }

  return {
    apply: (themeId: ThemeId) =>
      replaceDraft(
        { type: 'ApplyTheme', themeId },
        { success: { title: t('Theme applied'), description: say(nameOfTheme(themeId)) }, failure: APPLY_FAILED },
      ),
    replaceColors: (changes: ThemeChanges, title: string) =>
      replaceDraft({ type: 'CustomizeTheme', changes }, { success: { title }, failure: UPDATE_FAILED }),
    setStyle: (changes: ThemeChanges) => void perform({ type: 'CustomizeTheme', changes }, { failure: UPDATE_FAILED }),
  };
}
