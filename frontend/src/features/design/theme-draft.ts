import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { changedFields } from '@domain/changes';
import { customize, settingsOf, type ThemeChanges, type ThemeChoice } from '@domain/theme/theme-choice';
import type { ThemeId } from '@domain/theme/themes';
import type { Draft } from '@frontend/lib/conflicts';
import type { Thunk } from '@frontend/lib/session';
import { dropUnsaved, keepUnsaved, readUnsaved, useUnsaved } from '@frontend/lib/unsaved/store';

// What the previews show and the server does not have. Colours and a previewed theme are kept like any unsaved work,
// which is also how the full preview has them in its own tab.

type Colors = Draft<ThemeChanges>;

const COLORS = 'design/colors';
const PREVIEWED = 'design/theme';
const NO_COLORS: Colors = { changes: {}, known: {} };

interface Controls {
  /** A slider's value until it is let go. */
  sliding: ThemeChanges;
  /** A React key, so that discarding the colours resets their controls. */
  discards: number;
}

const initialState: Controls = { sliding: {}, discards: 0 };

export const designControlsSlice = createSlice({
  name: 'designControls',
  initialState,
  reducers: {
    sliderMoved: (controls, { payload }: PayloadAction<ThemeChanges>) => ({ ...controls, sliding: payload }),
    controlsReset: ({ discards }) => ({ sliding: {}, discards: discards + 1 }),
  },
});

export const { sliderMoved } = designControlsSlice.actions;

export const unsavedColors = () => (readUnsaved(COLORS) as Colors | undefined) ?? NO_COLORS;

export function keepColors(colors: Colors): void {
  keepUnsaved(COLORS, Object.keys(colors.changes).length > 0 ? colors : undefined);
}

export const previewTheme = (id: ThemeId | undefined) => keepUnsaved(PREVIEWED, id);

export const discardDesign = (): Thunk<void> => (dispatch) => {
  dropUnsaved(COLORS);
  dropUnsaved(PREVIEWED);
  dispatch(designControlsSlice.actions.controlsReset());
};

export function useThemeDraft() {
  const [draft = NO_COLORS] = useUnsaved<Colors>(COLORS);
  const [previewed] = useUnsaved<ThemeId>(PREVIEWED);
  const controls = useSelector((state: { designControls: Controls }) => state.designControls);
  return { draft, colors: draft.changes, previewed, ...controls };
}

export function useDraftTheme(saved: ThemeChoice): ThemeChoice {
  const { colors, sliding, previewed } = useThemeDraft();
  return previewed ? { id: previewed, customSettings: {} } : customize(saved, { ...colors, ...sliding });
}

/** What makes the previews differ from the saved page, if anything does. */
export function useUnsavedDesign(saved: ThemeChoice): 'theme' | 'colors' | undefined {
  const { colors, previewed } = useThemeDraft();
  if (previewed) return 'theme';
  return changedFields<ThemeChanges>(settingsOf(saved), colors) && 'colors';
}
