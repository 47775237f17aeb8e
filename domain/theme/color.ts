import { type FieldRule, invalidField } from '../fields';
import { msg } from '../messages/rule.generated';
import { NAMED_COLORS } from './named-colors';

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Rgba = [number, number, number, number];

const MAX_LENGTH = 64;
const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;
const VALUE = String.raw`([+-]?(?:\d+|\d*\.\d+)(?:%|deg)?)`;
const WITH_COMMAS = new RegExp(String.raw`^(rgb|hsl)a?\( ?${VALUE} ?, ?${VALUE} ?, ?${VALUE} ?(?:, ?${VALUE} ?)?\)$`);
const WITH_SPACES = new RegExp(String.raw`^(rgb|hsl)a?\( ?${VALUE} ${VALUE} ${VALUE} ?(?:/ ?${VALUE} ?)?\)$`);

/** Reads a CSS colour written as a name, in hex, or with rgb() or hsl(). */
export function parseColor(input: string): Rgba | undefined {
  if (input.length > MAX_LENGTH) return undefined;
  const text = input.trim().toLowerCase().replace(/\s+/g, ' ');
  const hex = NAMED_COLORS.get(text) ?? HEX.exec(text)?.[1];
  if (hex) return fromHex(hex);

  const withCommas = WITH_COMMAS.exec(text);
  const [, notation, first = '', second = '', third = '', alpha = '1'] = withCommas ?? WITH_SPACES.exec(text) ?? [];
  if (!notation || [second, third, alpha].some(isAngle)) return undefined;
  const opacity = share(alpha, 1);

  if (notation === 'hsl') {
    if (isPercent(first) || !isPercent(second) || !isPercent(third)) return undefined;
    return fromHsl(parseFloat(first), share(second, 1), share(third, 1), opacity);
  }
  const mixesUnits = new Set([first, second, third].map(isPercent)).size > 1;
  if (isAngle(first) || (withCommas && mixesUnits)) return undefined;
  return [share(first, 255) * 255, share(second, 255) * 255, share(third, 255) * 255, opacity];
}

/** A typed colour as it is stored. Design tools copy hex without its `#`. */
export function toCssColor(input: string): string | undefined {
  const text = input.trim().toLowerCase().replace(/\s+/g, ' ');
  return [text, `#${text}`].find((candidate) => parseColor(candidate));
}

/** As hex, for a colour that text is set on, with nothing known behind it. */
export const parseOpaqueColor: FieldRule<string> = (value, name) => {
  const color = typeof value === 'string' && parseColor(toCssColor(value) ?? '');
  if (!color || color[3] < 1) throw invalidField(msg.mustBeOpaqueColor({ name }));
  return toHex(color);
};

export function toHex([red, green, blue, opacity]: Rgba): string {
  const channels = opacity < 1 ? [red, green, blue, opacity * 255] : [red, green, blue];
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

const isPercent = (value: string) => value.endsWith('%');
const isAngle = (value: string) => value.endsWith('deg');

function share(value: string, full: number): number {
  return Math.min(1, Math.max(0, parseFloat(value) / (isPercent(value) ? 100 : full)));
}

function fromHex(hex: string): Rgba {
  const long = (hex.length <= 4 ? hex.replace(/./g, '$&$&') : hex).padEnd(8, 'f');
  const channel = (index: number) => parseInt(long.slice(index * 2, index * 2 + 2), 16);
  return [channel(0), channel(1), channel(2), channel(3) / 255];
}

export function fromHsl(hue: number, saturation: number, lightness: number, opacity: number): Rgba {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number) => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return [channel(0), channel(8), channel(4), opacity];
}
