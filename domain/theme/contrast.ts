import { parseColor, type Rgba, toHex } from './color';
import type { ThemeSettings } from './settings';

/** WCAG 2 level AA for ordinary text. */
export const MIN_CONTRAST = 4.5;

const WHITE: Rgba = [255, 255, 255, 1];
const BLACK: Rgba = [0, 0, 0, 1];
const STEPS_BETWEEN_STOPS = 8;

/** The lowest contrast that `text` has anywhere on the page, with `layers` between it and the page's background. */
export function lowestContrast(settings: ThemeSettings, text: string, ...layers: Rgba[]): number {
  const color = colorOf(text);
  const ratios = backdropsOf(settings).map((backdrop) => {
    const behind = layers.reduce((below, layer) => over(layer, below), backdrop);
    return contrastRatio(over(color, behind), behind);
  });
  return Math.min(...ratios);
}

/** Of the text in the profile's card, of headings and other text straight on the background, and of links. */
export const textContrast = (settings: ThemeSettings) => ({
  profile: lowestContrast(settings, settings.profileTextColor, colorOf(settings.profileBackgroundColor)),
  page: lowestContrast(settings, pageTextColor(settings)),
  links: lowestContrast(settings, settings.linkTextColor, colorOf(settings.linkBackgroundColor)),
});

/** The first of `wanted` that is readable on a surface, or else white or black. */
function readableOn(settings: ThemeSettings, surface: string, wanted: [string, ...string[]]): string {
  const contrastOf = (color: string) => lowestContrast(settings, color, colorOf(surface));
  const colors = [...wanted, '#ffffff', '#000000'];
  const readable = colors.find((color) => contrastOf(color) >= MIN_CONTRAST);
  // Only its creator can see whether a picture is light or dark.
  if (readable || settings.backgroundType === 'image') return readable ?? wanted[0];
  return colors.reduce((best, color) => (contrastOf(color) > contrastOf(best) ? color : best));
}

/** The two text colours, each as it is if it can be read on what is behind it, and else replaced. */
export const readableTextColors = (settings: ThemeSettings) => ({
  profileTextColor: readableOn(settings, settings.profileBackgroundColor, [settings.profileTextColor]),
  linkTextColor: readableOn(settings, settings.linkBackgroundColor, [settings.linkTextColor]),
});

export const hasCard = ({ profileBackgroundColor }: ThemeSettings) => colorOf(profileBackgroundColor)[3] > 0;

/** For text straight on the background. Where the profile has a card, its text colour was chosen for that. */
export function pageTextColor(settings: ThemeSettings): string {
  const { profileTextColor, profileBackgroundColor } = settings;
  if (!hasCard(settings)) return profileTextColor;
  return readableOn(settings, 'transparent', [profileTextColor, profileBackgroundColor]);
}

/** For a button that is filled with the links' text colour. The links' own colour may be transparent, or too close. */
export function colorOnLinkText({ linkTextColor, linkBackgroundColor, backgroundColor }: ThemeSettings): string {
  const fill = over(colorOf(linkTextColor), WHITE);
  const isLegible = (color: string) => contrastRatio(over(colorOf(color), fill), fill) >= MIN_CONTRAST;
  return [linkBackgroundColor, backgroundColor, '#fff'].find(isLegible) ?? '#000';
}

export function contrastRatio(a: Rgba, b: Rgba): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

/** Every colour that may lie behind the content. A picture may hold anything from black to white. */
function backdropsOf({ backgroundType, backgroundColor, backgroundGradient, backgroundImage }: ThemeSettings): Rgba[] {
  const base = over(colorOf(backgroundColor), WHITE);
  if (backgroundType === 'gradient') return blend(backgroundGradient.colors.map((stop) => over(colorOf(stop), base)));
  if (backgroundType === 'solid' || !backgroundImage) return [base];
  return blend([BLACK, WHITE].map((extreme) => mix(base, extreme, backgroundImage.opacity / 100)));
}

function blend(stops: Rgba[]): Rgba[] {
  return stops.flatMap((from, index) =>
    Array.from({ length: STEPS_BETWEEN_STOPS }, (_, step) =>
      mix(from, stops[index + 1] ?? from, step / STEPS_BETWEEN_STOPS),
    ),
  );
}

const colorOf = (text: string) => parseColor(text) ?? BLACK;

const over = (top: Rgba, opaque: Rgba) => mix(opaque, top, top[3]);

function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const channel = (index: 0 | 1 | 2) => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2), 1];
}

export function luminance([red, green, blue]: Rgba): number {
  const linear = (channel: number) => (channel <= 10.31 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** White or black, whichever is easier to read on an opaque colour. */
export const textColorOn = (color: string) =>
  contrastRatio(WHITE, colorOf(color)) >= contrastRatio(BLACK, colorOf(color)) ? '#ffffff' : '#000000';

/** The colour, made only as much darker as it must be for it to be read on `surface`. */
export function darkenedFor(surface: string, color: string): string {
  let shade = colorOf(color);
  while (contrastRatio(shade, colorOf(surface)) < MIN_CONTRAST) shade = colorOf(tinted(toHex(shade), '#000000', 0.05));
  return toHex(shade);
}

/** `share` is how much of the second colour goes in, from 0 to 1. */
export const tinted = (color: string, other: string, share: number) =>
  toHex(mix(colorOf(color), colorOf(other), share));
