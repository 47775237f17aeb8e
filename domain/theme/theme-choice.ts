import { parseFields, type FieldRule, type FieldRules } from '../fields';
import { readableTextColors } from './contrast';
import { THEME_RULES, type ThemeSettings } from './settings';
import { THEMES, type ThemeId } from './themes';

/** A built-in theme, and the creator's settings that override it. */
export interface ThemeChoice {
  id: ThemeId;
  /** The settings that override the theme's own. */
  customSettings: Partial<ThemeSettings>;
}

/** Null gives a setting back to the theme. */
export type ThemeChanges = { [Name in keyof ThemeSettings]?: ThemeSettings[Name] | null };

const ALIASES = new Map([
  ['textColor', 'profileTextColor'],
  ['cardBackgroundColor', 'profileBackgroundColor'],
]);

const orNull =
  (rule: FieldRule<unknown>): FieldRule<unknown> =>
  (value, name) =>
    value === null ? null : rule(value, name);

const CHANGE_RULES = Object.fromEntries(
  Object.entries<FieldRule<unknown>>(THEME_RULES).map(([name, rule]) => [name, orNull(rule)]),
) as FieldRules<ThemeChanges>;

export function parseThemeChanges(input: Record<string, unknown>): ThemeChanges {
  const named = Object.entries(input).map(([name, value]) => [ALIASES.get(name) ?? name, value] as const);
  return parseFields(Object.fromEntries(named), CHANGE_RULES);
}

export function customize(theme: ThemeChoice, changes: ThemeChanges): ThemeChoice {
  const merged = Object.entries({ ...theme.customSettings, ...changes }).filter(([, value]) => value !== null);
  return { id: theme.id, customSettings: Object.fromEntries(merged) };
}

/** A text colour that is left to the theme gives way where the creator's own backgrounds would make it unreadable. */
export function settingsOf({ id, customSettings }: ThemeChoice): ThemeSettings {
  // A creator who chose only one font gets it throughout.
  const heading = customSettings.fontFamily && { headingFont: 'same' as const };
  const settings = { ...THEMES[id].settings, ...heading, ...customSettings };
  const hasOwnBackground = Object.keys(customSettings).some((name) => /background/i.test(name));
  return hasOwnBackground ? { ...settings, ...readableTextColors(settings), ...customSettings } : settings;
}

export function lacksBackground(theme: ThemeChoice): boolean {
  const { backgroundType, backgroundImage } = settingsOf(theme);
  return backgroundType === 'image' && !backgroundImage;
}
