import { type FieldRule, type FieldRules, flag, invalidField, oneOf, record, within } from '../fields';
import { msg } from '../messages/rule.generated';
import { isPictureId } from '../page/picture';
import { toCssColor } from './color';

export const CHOICES = {
  backgroundType: ['solid', 'gradient', 'image'],
  gradientType: ['linear', 'radial'],
  linkHoverEffect: ['none', 'scale', 'glow', 'slide'],
  fontFamily: ['Inter', 'Roboto', 'Open Sans', 'Lato', 'Montserrat', 'Poppins', 'Nunito', 'Source Sans Pro'],
  headingFont: ['same', 'Playfair Display', 'Fraunces', 'Zilla Slab', 'Oswald', 'Space Mono', 'Unbounded'],
  fontSize: ['small', 'medium', 'large'],
  fontWeight: ['normal', 'medium', 'bold'],
  spacing: ['compact', 'normal', 'spacious'],
  alignment: ['left', 'center', 'right'],
} as const;

export const RANGES = {
  maxWidth: { min: 400, max: 800, step: 20 },
  linkBorderRadius: { min: 0, max: 30, step: 2 },
  linkBorderWidth: { min: 0, max: 4, step: 1 },
  profileBorderRadius: { min: 0, max: 50, step: 5 },
  gradientDirection: { min: 0, max: 360, step: 5 },
  gradientColors: { min: 2, max: 5, step: 1 },
  imageOpacity: { min: 5, max: 100, step: 5 },
  imageBlur: { min: 0, max: 20, step: 1 },
} as const;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];
export type FontFamily = Choice<'fontFamily'>;

export interface Gradient {
  type: Choice<'gradientType'>;
  /** Degrees clockwise from the top. */
  direction: number;
  colors: string[];
}

export interface BackgroundImage {
  pictureId: string;
  /** In percent, over the background colour. */
  opacity: number;
  blur: number;
}

export interface ThemeSettings {
  backgroundColor: string;
  backgroundType: Choice<'backgroundType'>;
  backgroundGradient: Gradient;
  backgroundImage?: BackgroundImage;
  profileBackgroundColor: string;
  profileTextColor: string;
  profileBorderRadius: number;
  showProfileImage: boolean;
  showBio: boolean;
  linkBackgroundColor: string;
  linkTextColor: string;
  linkBorderColor: string;
  linkBorderWidth: number;
  linkBorderRadius: number;
  linkShadow: boolean;
  linkHoverEffect: Choice<'linkHoverEffect'>;
  fontFamily: FontFamily;
  /** For the name and headings. `same` sets them in `fontFamily`. */
  headingFont: Choice<'headingFont'>;
  fontSize: Choice<'fontSize'>;
  fontWeight: Choice<'fontWeight'>;
  maxWidth: number;
  spacing: Choice<'spacing'>;
  alignment: Choice<'alignment'>;
  animations: boolean;
  particles: boolean;
  showBadge: boolean;
}

const color: FieldRule<string> = (value, name) => {
  const css = typeof value === 'string' ? toCssColor(value) : undefined;
  if (!css) throw invalidField(msg.mustBeColor({ name }));
  return css;
};

const colors: FieldRule<string[]> = (value, name) => {
  const { min, max } = RANGES.gradientColors;
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    throw invalidField(msg.mustBeColors({ name, min, max }));
  }
  return value.map((item, index) => color(item, `${name}[${index}]`));
};

const pictureId: FieldRule<string> = (value, name) => {
  if (typeof value !== 'string' || !isPictureId(value)) throw invalidField(msg.mustBePictureId({ name }));
  return value;
};

/** Everything that reaches a page's CSS passes one of these, so no setting can inject a rule. */
export const THEME_RULES: FieldRules<ThemeSettings> = {
  backgroundColor: color,
  backgroundType: oneOf(CHOICES.backgroundType),
  backgroundGradient: record<Gradient>({
    type: oneOf(CHOICES.gradientType),
    direction: within(RANGES.gradientDirection),
    colors,
  }),
  backgroundImage: record<BackgroundImage>({
    pictureId,
    opacity: within(RANGES.imageOpacity),
    blur: within(RANGES.imageBlur),
  }),
  profileBackgroundColor: color,
  profileTextColor: color,
  profileBorderRadius: within(RANGES.profileBorderRadius),
  showProfileImage: flag,
  showBio: flag,
  linkBackgroundColor: color,
  linkTextColor: color,
  linkBorderColor: color,
  linkBorderWidth: within(RANGES.linkBorderWidth),
  linkBorderRadius: within(RANGES.linkBorderRadius),
  linkShadow: flag,
  linkHoverEffect: oneOf(CHOICES.linkHoverEffect),
  fontFamily: oneOf(CHOICES.fontFamily),
  headingFont: oneOf(CHOICES.headingFont),
  fontSize: oneOf(CHOICES.fontSize),
  fontWeight: oneOf(CHOICES.fontWeight),
  maxWidth: within(RANGES.maxWidth),
  spacing: oneOf(CHOICES.spacing),
  alignment: oneOf(CHOICES.alignment),
  animations: flag,
  particles: flag,
  showBadge: flag,
};
