import { flag, oneOf, parseFields, text, type FieldRules } from '../fields';
import { THEME_RULES, type FontFamily } from '../theme/settings';
import { settingsOf, type ThemeChoice } from '../theme/theme-choice';
import { parseThemeId, type ThemeId } from '../theme/themes';
import { AUTO_SORT_MODES, type AutoSortMode, type Profile } from './profile';
import { VISITOR_IDS, type VisitorId } from './visitor-id';

export const BUTTON_RADII = { square: 0, rounded: 12, pill: 30 };
export type ButtonStyle = keyof typeof BUTTON_RADII;

/** A profile's `settings`. The first four are shortcuts into its theme. */
export interface PageSettings {
  theme: ThemeId;
  backgroundColor: string;
  buttonStyle: ButtonStyle;
  fontFamily: FontFamily;
  analyticsEnabled: boolean;
  /** `daily` keeps nothing in visitors' browsers. An installation may do so for every page, whatever this says. */
  visitorId: VisitorId;
  autoSort: AutoSortMode;
  /** Asks for a place in the site's directory, if it has one. */
  isInDirectory: boolean;
}

const RULES: FieldRules<PageSettings> = {
  theme: (value, name) => parseThemeId(text(value, name)),
  backgroundColor: THEME_RULES.backgroundColor,
  buttonStyle: oneOf(Object.keys(BUTTON_RADII) as ButtonStyle[]),
  fontFamily: THEME_RULES.fontFamily,
  analyticsEnabled: flag,
  visitorId: oneOf(VISITOR_IDS),
  autoSort: oneOf(AUTO_SORT_MODES),
  isInDirectory: flag,
};

export const parsePageSettings = (input: Record<string, unknown>) => parseFields(input, RULES);

export function shortcutsOf(theme: ThemeChoice): Omit<PageSettings, keyof Profile> {
  const { backgroundColor, fontFamily, linkBorderRadius } = settingsOf(theme);
  return { theme: theme.id, backgroundColor, fontFamily, buttonStyle: buttonStyleAt(linkBorderRadius) };
}

function buttonStyleAt(radius: number): ButtonStyle {
  if (radius === BUTTON_RADII.square) return 'square';
  return radius === BUTTON_RADII.pill ? 'pill' : 'rounded';
}
