import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { customize, type ThemeChanges, type ThemeChoice } from '../../../../domain/theme/theme-choice';
import type { ThemeId } from '../../../../domain/theme/themes';
import { signedOut } from '../../lib/session';

/** What the preview shows and the server does not have. */
interface ThemeDraft {
  /** Held until Save Changes. */
  colors: ThemeChanges;
  /** A slider's value until it is let go. */
  sliding: ThemeChanges;
  previewed?: ThemeId;
  /** A React key, so that discarding the draft resets the controls. */
  discards: number;
}

const initialState: ThemeDraft = { colors: {}, sliding: {}, discards: 0 };

export const themeDraftSlice = createSlice({
  name: 'themeDraft',
  initialState,
  reducers: {
    colorsEdited: ({ colors, discards }, { payload }: PayloadAction<ThemeChanges>) => ({
      colors: { ...colors, ...payload },
      sliding: {},
      discards,
    }),
    sliderMoved: ({ colors, discards }, { payload }: PayloadAction<ThemeChanges>) => ({
      colors,
      sliding: payload,
      discards,
    }),
    themePreviewed: (draft, { payload }: PayloadAction<ThemeId | undefined>) => ({ ...draft, previewed: payload }),
    draftSaved: ({ discards }) => ({ ...initialState, discards }),
    draftDiscarded: ({ discards }) => ({ ...initialState, discards: discards + 1 }),
  },
  extraReducers: (builder) => builder.addCase(signedOut, () => initialState),
});

export const { colorsEdited, sliderMoved, themePreviewed, draftSaved, draftDiscarded } = themeDraftSlice.actions;

export const useThemeDraft = () => useSelector((state: { themeDraft: ThemeDraft }) => state.themeDraft);

export function useDraftTheme(saved: ThemeChoice): ThemeChoice {
  const { colors, sliding, previewed } = useThemeDraft();
  return previewed ? { id: previewed, customSettings: {} } : customize(saved, { ...colors, ...sliding });
}
