import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { customize, type ThemeChanges, type ThemeChoice } from '../../../../domain/theme/theme-choice';
import type { ThemeId } from '../../../../domain/theme/themes';
import { signedOut } from '../../lib/session';

/** What the preview shows and the server does not have. It outlasts a visit to another screen. */
interface ThemeDraft {
  /** Held until Save Changes. */
  colors: ThemeChanges;
  /** A slider's value until it is let go. */
  sliding: ThemeChanges;
  previewed?: ThemeId;
}

const initialState: ThemeDraft = { colors: {}, sliding: {} };

export const themeDraftSlice = createSlice({
  name: 'themeDraft',
  initialState,
  reducers: {
    colorsEdited: (draft, { payload }: PayloadAction<ThemeChanges>) => ({
      ...initialState,
      colors: { ...draft.colors, ...payload },
    }),
    sliderMoved: (draft, { payload }: PayloadAction<ThemeChanges>) => ({ colors: draft.colors, sliding: payload }),
    themePreviewed: (draft, { payload }: PayloadAction<ThemeId | undefined>) => ({ ...draft, previewed: payload }),
    draftDiscarded: () => initialState,
  },
  extraReducers: (builder) => builder.addCase(signedOut, () => initialState),
});

export const { colorsEdited, sliderMoved, themePreviewed, draftDiscarded } = themeDraftSlice.actions;

export const useThemeDraft = () => useSelector((state: { themeDraft: ThemeDraft }) => state.themeDraft);

export function useDraftTheme(saved: ThemeChoice): ThemeChoice {
  const { colors, sliding, previewed } = useThemeDraft();
  return previewed ? { id: previewed, customSettings: {} } : customize(saved, { ...colors, ...sliding });
}
