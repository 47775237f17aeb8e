import type { SiteBranding } from '../api/community';
import { ifGiven } from '../changes';
import { oneOf } from '../fields';
import { msg } from '../messages/community.generated';
import { LANGUAGES } from '../messages/languages.generated';
import { parseText } from '../text';
import { parseOpaqueColor } from '../theme/color';
import { darkenedFor, tinted } from '../theme/contrast';

export type BrandingChanges = Partial<Omit<SiteBranding, 'logoPath'>>;

/** It goes with every load of the app. */
export const MAX_FRONT_PAGE_LENGTH = 5000;

export const parseSiteName = (name: string) => parseText(name, { label: msg.labelSiteName(), code: 'name', max: 40 });

export const parseFrontPage = (text: string) =>
  parseText(text, { label: msg.labelFrontPage(), code: 'front_page', max: MAX_FRONT_PAGE_LENGTH, multiline: true });

export const parseBranding = ({
  name,
  color,
  language,
  frontPage,
  hasDirectory,
}: BrandingChanges): BrandingChanges => ({
  name: ifGiven(name, parseSiteName),
  color: color === null ? null : ifGiven(color, (value) => parseOpaqueColor(value, 'color')),
  language: language === null ? null : ifGiven(language, (value) => oneOf(LANGUAGES)(value, 'language')),
  frontPage: ifGiven(frontPage, parseFrontPage),
  hasDirectory,
});

/** No surface that the colour is set on is darker, not even black's `brand-soft`. */
const DARKEST_SURFACE = '#e0e0e0';

/** The app's colours for a site's own, which is darkened until it can be read. */
export function shadesOf(color: string) {
  const brand = darkenedFor(DARKEST_SURFACE, color);
  return {
    brand,
    'brand-deep': tinted(brand, '#000000', 0.3),
    'brand-edge': tinted(brand, '#ffffff', 0.25),
    'brand-hover': tinted(brand, '#ffffff', 0.8),
    'brand-soft': tinted(brand, '#ffffff', 0.88),
  };
}
