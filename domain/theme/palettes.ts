import type { ThemeChanges } from './theme-choice';

export type Palette = Record<'primary' | 'secondary' | 'accent' | 'background' | 'text' | 'border', string> & {
  /** The links' text, where white would not be readable. */
  onPrimary?: string;
};

export const PALETTES = {
  ocean: {
    primary: '#0b66a3',
    secondary: '#1596b8',
    accent: '#5fd0e0',
    background: '#eef8fd',
    text: '#0a3450',
    border: '#8cc7e8',
  },
  forest: {
    primary: '#23693d',
    secondary: '#4c9152',
    accent: '#a8cf6a',
    background: '#f1f8ee',
    text: '#16361f',
    border: '#9ccba3',
  },
  sunset: {
    primary: '#bd410f',
    secondary: '#e5702b',
    accent: '#ffc257',
    background: '#fff5ea',
    text: '#59210a',
    border: '#f7b787',
  },
  purple: {
    primary: '#6931c4',
    secondary: '#9560e0',
    accent: '#dba4f5',
    background: '#f7f2ff',
    text: '#32155f',
    border: '#c6aaf2',
  },
  rose: {
    primary: '#bb1f50',
    secondary: '#e0557e',
    accent: '#fba7b8',
    background: '#fff2f4',
    text: '#5f1029',
    border: '#f5aabd',
  },
} satisfies Record<string, Palette>;

export const paletteChanges = (palette: Omit<Palette, 'secondary' | 'accent'>): ThemeChanges => ({
  // A gradient, a picture or a card would hide the palette's background.
  backgroundType: 'solid',
  backgroundColor: palette.background,
  profileBackgroundColor: 'transparent',
  profileTextColor: palette.text,
  linkBackgroundColor: palette.primary,
  linkTextColor: palette.onPrimary ?? '#ffffff',
  linkBorderColor: palette.border,
});

/** Gives every colour back to the theme, and leaves the styles. */
export const RESET_COLORS: ThemeChanges = {
  backgroundType: null,
  backgroundColor: null,
  backgroundGradient: null,
  profileBackgroundColor: null,
  profileTextColor: null,
  linkBackgroundColor: null,
  linkTextColor: null,
  linkBorderColor: null,
};
