import type { FieldRule } from '../fields';
import { msg } from '../messages/agency.generated';
import { invalid } from '../refusal';
import { parseOpaqueColor } from '../theme/color';
import { textColorOn } from '../theme/contrast';
import { paletteChanges } from '../theme/palettes';
import { THEME_RULES, type ThemeSettings } from '../theme/settings';
import { customize, settingsOf, type ThemeChoice } from '../theme/theme-choice';

/** What is null is left as each page has it. The two colours go together, so that text can be made readable on both. */
export interface BrandKit {
  backgroundColor: string | null;
  buttonColor: string | null;
  fontFamily: ThemeSettings['fontFamily'] | null;
  headingFont: ThemeSettings['headingFont'] | null;
}

export const NO_BRAND: BrandKit = { backgroundColor: null, buttonColor: null, fontFamily: null, headingFont: null };

export function parseBrandKit(input: Partial<Record<keyof BrandKit, string | null>>): BrandKit {
  const parse = <Value>(name: keyof BrandKit, rule: FieldRule<Value>) =>
    typeof input[name] === 'string' ? rule(input[name], name) : null;
  const kit = {
    backgroundColor: parse('backgroundColor', parseOpaqueColor),
    buttonColor: parse('buttonColor', parseOpaqueColor),
    fontFamily: parse('fontFamily', THEME_RULES.fontFamily),
    headingFont: parse('headingFont', THEME_RULES.headingFont),
  };
  if ((kit.backgroundColor === null) !== (kit.buttonColor === null))
    throw invalid('brand_invalid', msg.brandNeedsBothColors());
  return kit;
}

export function withKit(theme: ThemeChoice, kit: BrandKit): ThemeChoice {
  const { backgroundColor, buttonColor, fontFamily } = kit;
  // A font that is chosen alone would go to the headings too.
  const headingFont = kit.headingFont ?? (fontFamily && settingsOf(theme).headingFont);
  const colors =
    backgroundColor &&
    buttonColor &&
    paletteChanges({
      background: backgroundColor,
      text: textColorOn(backgroundColor),
      primary: buttonColor,
      onPrimary: textColorOn(buttonColor),
      border: buttonColor,
    });
  return customize(theme, { ...colors, ...(fontFamily && { fontFamily }), ...(headingFont && { headingFont }) });
}
