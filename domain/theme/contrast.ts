import { parseColor, type Rgba } from './color';
import type { ThemeSettings } from './settings';

/** WCAG 2 level AA for ordinary text. */
export const MIN_CONTRAST = 4.5;

const WHITE: Rgba = [255, 255, 255, 1];
const BLACK: Rgba = [0, 0, 0, 1];
const STEPS_BETWEEN_STOPS = 8;

/** The lowest contrast that each kind of text has anywhere on the page. */
export function textContrast(settings: ThemeSettings): { profile: number; links: number } {
  const backdrops = backdropsOf(settings);
  const lowest = (text: string, surface: string) =>
    Math.min(
      ...backdrops.map((backdrop) => {
        const behind = over(colorOf(surface), backdrop);
        return contrastRatio(over(colorOf(text), behind), behind);
      }),
    );
  return {
    profile: lowest(settings.profileTextColor, settings.profileBackgroundColor),
    links: lowest(settings.linkTextColor, settings.linkBackgroundColor),
  };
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

function luminance([red, green, blue]: Rgba): number {
  const linear = (channel: number) => (channel <= 10.31 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
