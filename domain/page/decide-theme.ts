import { changedFields, isSame } from '../changes';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import { lacksBackground, customize as merge, parseThemeChanges, type ThemeChoice } from '../theme/theme-choice';
import { parseThemeId } from '../theme/themes';
import type { PageEvent } from './events';
import { BUTTON_RADII, shortcutsOf, type PageSettings } from './page-settings';
import type { Page } from './state';

type Themed = Pick<Page, 'theme'>;

export function apply(page: Page, input: string): PageEvent[] {
  const themeId = parseThemeId(input);
  const isApplied = page.hasChosenTheme && isSame(page.theme, { id: themeId, customSettings: {} });
  return isApplied ? [] : [{ type: 'ThemeApplied', themeId }];
}

export function customize(page: Themed, input: Record<string, unknown>): PageEvent[] {
  const changes = parseThemeChanges(input);
  const theme = checked(merge(page.theme, changes));
  return isSame(page.theme, theme) ? [] : [{ type: 'ThemeCustomized', changes }];
}

export function restore(page: Themed, themeId: string, customSettings: Record<string, unknown>): PageEvent[] {
  const theme = checked(merge({ id: parseThemeId(themeId), customSettings: {} }, parseThemeChanges(customSettings)));
  return isSame(page.theme, theme) ? [] : [{ type: 'ThemeRestored', theme }];
}

/** Acts only on values that differ, so that sending the settings back as they were read changes nothing. */
export function applySettings(page: Page, wanted: Partial<PageSettings>): PageEvent[] {
  const { theme: id, backgroundColor, fontFamily, buttonStyle } = wanted;
  const changed = changedFields(shortcutsOf(page.theme), { theme: id, backgroundColor, fontFamily, buttonStyle }) ?? {};
  const theme = changed.theme ? { id: changed.theme, customSettings: {} } : page.theme;
  return [
    ...(changed.theme ? apply(page, changed.theme) : []),
    ...customize(
      { theme },
      {
        ...(changed.backgroundColor && { backgroundColor, backgroundType: 'solid' }),
        ...(changed.fontFamily && { fontFamily }),
        ...(changed.buttonStyle && { linkBorderRadius: BUTTON_RADII[changed.buttonStyle] }),
      },
    ),
  ];
}

function checked(theme: ThemeChoice): ThemeChoice {
  if (lacksBackground(theme)) throw invalid('setting_invalid', msg.backgroundRequired());
  return theme;
}
