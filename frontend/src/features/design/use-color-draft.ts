import { nanoid } from '@reduxjs/toolkit';
import type { PageView } from '@domain/api/page';
import { isSame } from '@domain/changes';
import { THEME_RULES } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { conflictsIn, namesIn, pick, withKnown, type Conflict, type Draft } from '@frontend/lib/conflicts';
import { reportFailure } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { useEdit } from '../page/use-edit';
import { useSaveDraft } from '../page/use-save-draft';
import { keepColors, previewTheme, unsavedColors, useThemeDraft } from './theme-draft';

export const UPDATE_FAILED = {
  title: t('Failed to update settings'),
  fallback: t('Nothing was changed. Please try again.'),
};

const UNSET = Object.fromEntries(Object.keys(THEME_RULES).map((name) => [name, null]));

/** The page's own settings, with null for each that is left to the theme. */
export const customSettingsOf = ({ theme }: PageView): ThemeChanges => ({ ...UNSET, ...theme.customSettings });

function allowOverwriting(values: ThemeChanges): void {
  const { changes, known } = unsavedColors();
  keepColors({ changes, known: withKnown(known, values) });
}

function dropColors(isDropped: (name: keyof ThemeChanges, value: unknown) => boolean): void {
  const { changes, known } = unsavedColors();
  const left = namesIn(changes).filter((name) => !isDropped(name, changes[name]));
  keepColors({ changes: pick(changes, left), known: pick(known, left) });
}

/** The colours that wait for Save Changes. */
export function useColorDraft(page: PageView) {
  const { undoFor } = useEdit();
  const { draft: shown } = useThemeDraft();
  const saved = customSettingsOf(page);
  const saveDraft = useSaveDraft<ThemeChanges>({
    read: customSettingsOf,
    edit: (changes, expected) => ({ type: 'CustomizeTheme', changes, expected }),
  });

  function edit(edited: ThemeChanges): void {
    const { changes, known } = unsavedColors();
    // A colour that is already being edited keeps its starting point.
    keepColors({
      changes: { ...changes, ...edited },
      known: { ...withKnown({}, pick(saved, namesIn(edited))), ...known },
    });
    previewTheme(undefined);
  }

  async function save(draft = unsavedColors(), actionId = nanoid()): Promise<void> {
    try {
      if (!(await saveDraft(draft, allowOverwriting, actionId))) return;
      // A colour that was edited again during the save stays unsaved.
      dropColors((name, value) => isSame(value, draft.changes[name]));
      toast({ title: t('Colors saved'), action: undoFor(actionId) });
    } catch (error) {
      reportFailure(error, UPDATE_FAILED, () => void retry(draft, actionId));
    }
  }

  /** Saves the colours as they are by now: those that failed may have been changed or discarded since. */
  async function retry(failed: Draft<ThemeChanges>, actionId: string): Promise<void> {
    const draft = unsavedColors();
    if (namesIn(draft.changes).length === 0) toast({ title: t('There are no unsaved colors') });
    else await save(draft, isSame(draft.changes, failed.changes) ? actionId : undefined);
  }

  return {
    edit,
    save: () => void save(),
    conflicts: conflictsIn(shown, saved),
    resolve: ({ name }: Conflict<ThemeChanges>, keep: 'mine' | 'theirs') =>
      keep === 'mine' ? allowOverwriting(pick(saved, [name])) : dropColors((each) => each === name),
  };
}
