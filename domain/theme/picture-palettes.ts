import { fromHsl, type Rgba, toHex } from './color';
import { luminance } from './contrast';
import type { Palette } from './palettes';

export type PicturePalettes = Record<'light' | 'vivid' | 'dark' | 'deep', Palette>;

interface Tint {
  hue: number;
  saturation: number;
}

const HUE_STEP = 15;
/** Two hues that are closer than this look like one colour. */
const MIN_HUE_DISTANCE = 45;
/** What a picture without any colour gives. */
const GREY: Tint = { hue: 220, saturation: 0.04 };

/**
 * The picture gives only hues and saturations. Each colour's luminance is fixed here, and contrast depends on nothing
 * else, so every palette is readable. `pixels` is RGBA, as a canvas gives it.
 */
export function palettesFrom(pixels: ArrayLike<number>): PicturePalettes {
  const [main = GREY, ...others] = tintsOf(pixels);
  const second = others.find(({ hue }) => hueDistance(hue, main.hue) >= MIN_HUE_DISTANCE) ?? main;
  const accents = { secondary: shade(main, 0.25), accent: shade(second, 0.4) };
  return {
    light: {
      ...accents,
      background: shade(main, 0.9),
      text: shade(main, 0.02),
      primary: shade(main, 0.1),
      border: shade(second, 0.5),
    },
    vivid: {
      ...accents,
      background: shade(main, 0.48),
      text: shade(second, 0.012),
      primary: shade(second, 0.025),
      border: shade(main, 0.8),
    },
    dark: {
      ...accents,
      background: shade({ ...main, saturation: main.saturation / 2 }, 0.008),
      text: shade(main, 0.88),
      primary: shade(main, 0.45),
      onPrimary: shade(main, 0.008),
      border: shade(second, 0.2),
    },
    deep: {
      ...accents,
      background: shade(second, 0.06),
      text: shade(main, 0.92),
      primary: shade(main, 0.8),
      onPrimary: shade(second, 0.025),
      border: shade(main, 0.35),
    },
  };
}

/** The picture's hues, the most striking first. A small bright patch counts for more than a large dull one. */
function tintsOf(pixels: ArrayLike<number>): Tint[] {
  const sums = new Map<number, Tint & { weight: number }>();
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = [0, 1, 2, 3].map((offset) => (pixels[at + offset] ?? 0) / 255);
    const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
    const chroma = most - least;
    const weight = opacity * chroma ** 2;
    if (chroma < 0.06 || weight === 0) continue;
    const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
    const step = Math.floor(hue / HUE_STEP);
    const sum = sums.get(step) ?? { hue: 0, saturation: 0, weight: 0 };
    sum.hue += weight * hue;
    sum.saturation += (weight * chroma) / (1 - Math.abs(most + least - 1));
    sum.weight += weight;
    sums.set(step, sum);
  }
  return [...sums.values()]
    .sort((a, b) => b.weight - a.weight)
    .map(({ hue, saturation, weight }) => ({ hue: hue / weight, saturation: Math.min(0.8, saturation / weight) }));
}

const hueDistance = (a: number, b: number) => 180 - Math.abs(Math.abs(a - b) - 180);

/** Finds the lightness at which a tint has this luminance, by bisection. */
function shade({ hue, saturation }: Tint, wanted: number): string {
  const at = (lightness: number): Rgba => fromHsl(hue, saturation, lightness, 1);
  let lightness = 0.5;
  for (let step = 0.25; step > 0.001; step /= 2) lightness += luminance(at(lightness)) < wanted ? step : -step;
  return toHex(at(lightness));
}
