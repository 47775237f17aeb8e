import { nanoid } from '@reduxjs/toolkit';
import type { PageView } from '../../../../domain/api/page';
import { THEME_RULES } from '../../../../domain/theme/settings';
import type { ThemeChanges } from '../../../../domain/theme/theme-choice';
import { conflictsIn, namesIn, pick, withKnown, type Conflict } from '../../lib/conflicts';
import { reportFailure } from '../../lib/failure';
import { useAppDispatch } from '../../lib/session';
import { toast } from '../../lib/toast/toast';
import { useEdit } from '../page/use-edit';
import { useSaveDraft } from '../page/use-save-draft';
import { colorDropped, colorsEdited, colorsSaved, overwriteAllowed, useThemeDraft } from './theme-draft';

export const UPDATE_FAILED = { title: 'Failed to update settings', fallback: 'Nothing was changed. Please try again.' };

const UNSET = Object.fromEntries(Object.keys(THEME_RULES).map((name) => [name, null]));

/** The page's own settings, with null for each that is left to the theme. */
export const customSettingsOf = ({ theme }: PageView): ThemeChanges => ({ ...UNSET, ...theme.customSettings });

/** The colours that wait for Save Changes. */
export function useColorDraft(page: PageView) {
  const dispatch = useAppDispatch();
  const { undoFor } = useEdit();
  const { colors, known } = useThemeDraft();
  const draft = { changes: colors, known };
  const saved = customSettingsOf(page);
  const saveDraft = useSaveDraft<ThemeChanges>({
    read: customSettingsOf,
    edit: (changes, expected) => ({ type: 'CustomizeTheme', changes, expected }),
  });

  async function save(actionId = nanoid()): Promise<void> {
    try {
      if (!(await saveDraft(draft, (stored) => dispatch(overwriteAllowed(stored)), actionId))) return;
      dispatch(colorsSaved(colors));
      toast({ title: 'Colors saved', action: undoFor(actionId) });
    } catch (error) {
      reportFailure(error, UPDATE_FAILED, () => void save(actionId));
    }
  }

  return {
    edit: (changes: ThemeChanges) =>
      void dispatch(colorsEdited({ changes, known: withKnown({}, pick(saved, namesIn(changes))) })),
    save: () => void save(),
    conflicts: conflictsIn(draft, saved),
    resolve: ({ name }: Conflict<ThemeChanges>, keep: 'mine' | 'theirs') =>
      void dispatch(keep === 'mine' ? overwriteAllowed(pick(saved, [name])) : colorDropped(name)),
  };
}
