import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import type { Gradient, ThemeSettings } from './settings';

/** Its name and description are messages: see `theme-names.ts`. */
interface Theme {
  preview: string;
  isPremium?: boolean;
  settings: ThemeSettings;
}

const linear = (direction: number, ...colors: string[]): Gradient => ({ type: 'linear', direction, colors });
const radial = (...colors: string[]): Gradient => ({ type: 'radial', direction: 180, colors });

const classic: ThemeSettings = {
  backgroundColor: '#ffffff',
  backgroundType: 'solid',
  backgroundGradient: linear(180, '#ffffff', '#dbe4f0'),
  profileBackgroundColor: 'transparent',
  profileTextColor: '#000000',
  profileBorderRadius: 50,
  showProfileImage: true,
  showBio: true,
  linkBackgroundColor: '#ffffff',
  linkTextColor: '#000000',
  linkBorderColor: '#d9dce1',
  linkBorderWidth: 1,
  linkBorderRadius: 12,
  linkShadow: true,
  linkHoverEffect: 'scale',
  fontFamily: 'Inter',
  headingFont: 'same',
  fontSize: 'medium',
  fontWeight: 'medium',
  maxWidth: 560,
  spacing: 'normal',
  alignment: 'center',
  animations: true,
  particles: false,
  showBadge: true,
};

const theme = (preview: string, settings: Partial<ThemeSettings>): Theme => ({
  preview,
  settings: { ...classic, ...settings },
});

const premium = (base: Theme): Theme => ({ ...base, isPremium: true });

export const THEMES = {
  default: theme('⚪', {}),
  dark: theme('🌙', {
    backgroundColor: '#101216',
    backgroundGradient: linear(180, '#232833', '#101216'),
    profileTextColor: '#f3f4f6',
    profileBorderRadius: 25,
    linkBackgroundColor: '#1e222b',
    linkTextColor: '#f3f4f6',
    linkBorderColor: '#363c4a',
    linkBorderRadius: 14,
    fontFamily: 'Roboto',
    spacing: 'compact',
    alignment: 'left',
  }),
  gradient: theme('🌈', {
    backgroundColor: '#6d28b8',
    backgroundType: 'gradient',
    backgroundGradient: linear(150, '#2f45c8', '#8424ad', '#b81d52'),
    profileTextColor: '#ffffff',
    linkBackgroundColor: '#ffffff21',
    linkTextColor: '#ffffff',
    linkBorderColor: '#ffffff66',
    linkBorderRadius: 30,
    fontFamily: 'Montserrat',
    spacing: 'compact',
    maxWidth: 480,
  }),
  minimal: theme('◻️', {
    backgroundColor: '#f4f3f0',
    backgroundGradient: linear(180, '#fbfaf8', '#e6e4de'),
    profileTextColor: '#1c1b19',
    profileBorderRadius: 0,
    linkBackgroundColor: 'transparent',
    linkTextColor: '#1c1b19',
    linkBorderColor: '#1c1b19',
    linkBorderRadius: 0,
    linkShadow: false,
    linkHoverEffect: 'slide',
    fontWeight: 'normal',
    maxWidth: 520,
    spacing: 'compact',
    alignment: 'left',
    animations: false,
  }),
  neon: theme('💡', {
    backgroundColor: '#06040d',
    backgroundGradient: radial('#24103f', '#06040d'),
    profileTextColor: '#ffd9f6',
    linkBackgroundColor: '#06040d',
    linkTextColor: '#8dfff0',
    linkBorderColor: '#1ff2d8',
    linkBorderWidth: 2,
    linkHoverEffect: 'glow',
    fontFamily: 'Montserrat',
    fontWeight: 'bold',
    headingFont: 'Unbounded',
    linkBorderRadius: 30,
  }),
  ocean: theme('🌊', {
    backgroundColor: '#c9eef5',
    backgroundType: 'gradient',
    profileTextColor: '#073450',
    linkTextColor: '#0a4b72',
    linkBorderWidth: 0,
    linkBorderRadius: 24,
    fontFamily: 'Nunito',
    fontWeight: 'bold',
    headingFont: 'Fraunces',
    linkBorderColor: '#5dbbe0',
    backgroundGradient: linear(180, '#f6fdfc', '#d3f3f1', '#a9dff0'),
  }),
  sunset: theme('🌅', {
    backgroundColor: '#ffb98a',
    backgroundType: 'gradient',
    backgroundGradient: linear(180, '#ffe3a3', '#ffab76', '#f97c83'),
    profileTextColor: '#3d0c24',
    linkBackgroundColor: '#4a1230',
    linkTextColor: '#fff0dc',
    linkBorderColor: '#f2632f',
    linkBorderWidth: 0,
    fontFamily: 'Poppins',
    headingFont: 'Oswald',
    linkBorderRadius: 0,
    spacing: 'compact',
  }),
  forest: theme('🌲', {
    backgroundColor: '#17382a',
    backgroundGradient: linear(180, '#27553f', '#0f271d'),
    profileTextColor: '#f0efdc',
    linkBackgroundColor: '#ece9d0',
    linkTextColor: '#17382a',
    linkBorderColor: '#8fae7b',
    linkBorderWidth: 0,
    linkBorderRadius: 6,
    linkHoverEffect: 'slide',
    fontFamily: 'Lato',
    fontWeight: 'bold',
    headingFont: 'Zilla Slab',
    alignment: 'left',
    maxWidth: 500,
  }),
  purple: theme('🔮', {
    backgroundColor: '#2a1259',
    backgroundType: 'gradient',
    backgroundGradient: radial('#5b2bb5', '#2a1259', '#150a30'),
    profileTextColor: '#f6efff',
    linkBackgroundColor: '#e4d4ff',
    linkTextColor: '#2a1259',
    linkBorderColor: '#b892ff',
    linkHoverEffect: 'glow',
    fontFamily: 'Montserrat',
    particles: true,
    headingFont: 'Playfair Display',
    linkBorderRadius: 8,
    linkBorderWidth: 0,
    maxWidth: 480,
  }),
  rose: theme('🌹', {
    backgroundColor: '#fbdde3',
    backgroundGradient: linear(160, '#fff0f3', '#f7c1cd'),
    profileBackgroundColor: '#fffafb',
    profileTextColor: '#6b1531',
    linkBackgroundColor: '#b02a55',
    linkTextColor: '#ffffff',
    linkBorderColor: '#f0a5b8',
    linkBorderWidth: 0,
    linkBorderRadius: 20,
    fontFamily: 'Open Sans',
    maxWidth: 500,
    headingFont: 'Fraunces',
    profileBorderRadius: 5,
  }),
  cyberpunk: premium(
    theme('🤖', {
      backgroundColor: '#f7e80b',
      backgroundGradient: linear(135, '#f7e80b', '#19e3f0'),
      profileTextColor: '#0b0b10',
      profileBorderRadius: 0,
      linkBackgroundColor: '#0b0b10',
      linkTextColor: '#f7e80b',
      linkBorderColor: '#ff1f6b',
      linkBorderWidth: 0,
      linkBorderRadius: 0,
      linkHoverEffect: 'slide',
      fontFamily: 'Roboto',
      fontWeight: 'bold',
      alignment: 'left',
      headingFont: 'Space Mono',
    }),
  ),
  vintage: premium(
    theme('📜', {
      backgroundGradient: radial('#f6edd8', '#dcc79c'),
      profileTextColor: '#3d2a17',
      linkTextColor: '#3d2a17',
      linkBorderColor: '#7a5632',
      linkBorderRadius: 2,
      linkShadow: false,
      linkHoverEffect: 'none',
      fontFamily: 'Source Sans Pro',
      fontSize: 'large',
      maxWidth: 520,
      headingFont: 'Playfair Display',
      linkBackgroundColor: 'transparent',
      linkBorderWidth: 1,
      spacing: 'compact',
      backgroundColor: '#f1e6cd',
    }),
  ),
} satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;

export const THEME_IDS = Object.keys(THEMES) as ThemeId[];

export function parseThemeId(input: string): ThemeId {
  const id = input === 'classic' ? 'default' : input;
  if (!Object.hasOwn(THEMES, id)) throw invalid('theme_not_found', msg.themeNotFound());
  return id as ThemeId;
}
