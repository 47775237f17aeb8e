import type { ThemeSettings } from './settings';

export type FontPair = Pick<ThemeSettings, 'headingFont' | 'fontFamily'>;

export const FONT_PAIRS = {
  plain: { headingFont: 'same', fontFamily: 'Inter' },
  geometric: { headingFont: 'same', fontFamily: 'Poppins' },
  elegant: { headingFont: 'Playfair Display', fontFamily: 'Source Sans Pro' },
  friendly: { headingFont: 'Fraunces', fontFamily: 'Nunito' },
  sturdy: { headingFont: 'Zilla Slab', fontFamily: 'Lato' },
  poster: { headingFont: 'Oswald', fontFamily: 'Roboto' },
  typewriter: { headingFont: 'Space Mono', fontFamily: 'Inter' },
  futuristic: { headingFont: 'Unbounded', fontFamily: 'Montserrat' },
} satisfies Record<string, FontPair>;

export const headingFamilyOf = ({ headingFont, fontFamily }: FontPair) =>
  headingFont === 'same' ? fontFamily : headingFont;
