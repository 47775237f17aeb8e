import { directionFor } from '@domain/language/languages';
import { colorOnLinkText, hasCard, pageTextColor } from '@domain/theme/contrast';
import { headingFamilyOf } from '@domain/theme/font-pairs';
import { gradientCss } from '@domain/theme/gradient';
import type { ThemeSettings } from '@domain/theme/settings';
import type { PageContext } from './context';
import { sceneClashes, sceneHidesText } from './scenery';

const FONT_SIZES = { small: '14px', medium: '16px', large: '18px' };
const GAPS = { compact: '0.5rem', normal: '1rem', spacious: '1.5rem' };
const FLEX_ALIGNMENT = { left: 'flex-start', center: 'center', right: 'flex-end' };
/** "Left" means where a line begins. */
const MIRRORED = { left: 'right', center: 'center', right: 'left' };
const FONT_WEIGHTS = { normal: 400, medium: 500, bold: 700 };
/** The widths of an average letter and of a capital, in em, with some to spare. */
const LETTER_WIDTHS: Record<ThemeSettings['headingFont'], [number, number]> = {
  same: [0.62, 0.74],
  'Playfair Display': [0.56, 0.68],
  Fraunces: [0.6, 0.74],
  'Zilla Slab': [0.56, 0.68],
  Oswald: [0.5, 0.54],
  'Space Mono': [0.62, 0.62],
  Unbounded: [0.74, 0.9],
};

/** A theme as custom properties, which the one fixed stylesheet reads. */
export function themeStyle(
  settings: ThemeSettings,
  { view, pictureUrl }: PageContext,
): Record<string, string | number | undefined> {
  const { backgroundType, backgroundImage: image } = settings;
  const [letter, capital] = LETTER_WIDTHS[settings.headingFont];
  const variables = {
    background: settings.backgroundColor,
    gradient: backgroundType === 'gradient' ? gradientCss(settings.backgroundGradient) : 'none',
    card: settings.profileBackgroundColor,
    text: pageTextColor(settings),
    ...(hasCard(settings) && { 'card-text': settings.profileTextColor }),
    ...((sceneHidesText(view.theme.id, settings) || sceneClashes(view.theme)) && { scene: 'none' }),
    'picture-radius': `${settings.profileBorderRadius}%`,
    link: settings.linkBackgroundColor,
    'link-text': settings.linkTextColor,
    'on-link-text': colorOnLinkText(settings),
    border: settings.linkBorderColor,
    // Replaces a theme's fixed highlights, which would clash with the creator's own colours.
    accent: view.theme.customSettings.linkBorderColor,
    'border-width': `${settings.linkBorderWidth}px`,
    radius: `${settings.linkBorderRadius}px`,
    font: `"${settings.fontFamily}"`,
    heading: `"${headingFamilyOf(settings)}"`,
    letter,
    capital,
    size: FONT_SIZES[settings.fontSize],
    weight: FONT_WEIGHTS[settings.fontWeight],
    width: `${settings.maxWidth}px`,
    gap: GAPS[settings.spacing],
    align: directionFor(view.language) ? MIRRORED[settings.alignment] : settings.alignment,
    justify: FLEX_ALIGNMENT[settings.alignment],
    ...(backgroundType === 'image' &&
      image && {
        image: `url(${pictureUrl(image.pictureId)})`,
        'image-opacity': image.opacity / 100,
        'image-blur': `${image.blur}px`,
      }),
  };
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [`--${name}`, value]));
}
