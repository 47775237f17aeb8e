import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { isSame } from '../../../../domain/changes';
import { customize, type ThemeChanges, type ThemeChoice } from '../../../../domain/theme/theme-choice';
import type { ThemeId } from '../../../../domain/theme/themes';
import { namesIn, pick, withKnown, type Draft, type Known } from '../../lib/conflicts';
import { signedOut } from '../../lib/session';

/** What the preview shows and the server does not have. */
interface ThemeDraft {
  /** Held until Save Changes. */
  colors: ThemeChanges;
  /** The saved values that `colors` may overwrite. */
  known: Known<ThemeChanges>;
  /** A slider's value until it is let go. */
  sliding: ThemeChanges;
  previewed?: ThemeId;
  /** A React key, so that discarding the draft resets the controls. */
  discards: number;
}

const initialState: ThemeDraft = { colors: {}, known: {}, sliding: {}, discards: 0 };

export const themeDraftSlice = createSlice({
  name: 'themeDraft',
  initialState,
  reducers: {
    colorsEdited: ({ colors, known, discards }, { payload }: PayloadAction<Draft<ThemeChanges>>) => ({
      colors: { ...colors, ...payload.changes },
      // A colour that is already being edited keeps its starting point.
      known: { ...payload.known, ...pick(known, namesIn(colors)) },
      sliding: {},
      discards,
    }),
    overwriteAllowed(draft, { payload }: PayloadAction<ThemeChanges>) {
      draft.known = withKnown<ThemeChanges>(draft.known, payload);
    },
    colorDropped: (draft, { payload }: PayloadAction<keyof ThemeChanges>) => void delete draft.colors[payload],
    /** Keeps any colour that was edited again during the save. */
    colorsSaved(draft, { payload }: PayloadAction<ThemeChanges>) {
      for (const name of namesIn(payload)) if (isSame(draft.colors[name], payload[name])) delete draft.colors[name];
      Object.assign(draft.known, withKnown({}, payload));
    },
    sliderMoved: (draft, { payload }: PayloadAction<ThemeChanges>) => ({
      ...draft,
      sliding: payload,
      previewed: undefined,
    }),
    themePreviewed: (draft, { payload }: PayloadAction<ThemeId | undefined>) => ({ ...draft, previewed: payload }),
    draftDiscarded: ({ discards }) => ({ ...initialState, discards: discards + 1 }),
  },
  extraReducers: (builder) => builder.addCase(signedOut, () => initialState),
});

export const {
  colorsEdited,
  overwriteAllowed,
  colorDropped,
  colorsSaved,
  sliderMoved,
  themePreviewed,
  draftDiscarded,
} = themeDraftSlice.actions;

export const useThemeDraft = () => useSelector((state: { themeDraft: ThemeDraft }) => state.themeDraft);

export function useDraftTheme(saved: ThemeChoice): ThemeChoice {
  const { colors, sliding, previewed } = useThemeDraft();
  return previewed ? { id: previewed, customSettings: {} } : customize(saved, { ...colors, ...sliding });
}
