import { crc32, deflateSync } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import type { ColorCodes } from './libheif';

// The color conversions that libvips leaves undone. Each works on a picture that has been scaled down.

export interface Converted {
  picture: Sharp;
  notice?: Message;
}

/** sharp takes a profile only from a file, so the pixels pass through a PNG that has it. */
export async function fromProfile(picture: Sharp, profile: Buffer): Promise<Converted> {
  const png = await picture.png({ compressionLevel: 0 }).toBuffer();
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  const afterHeader = 33;
  return { picture: sharp(Buffer.concat([png.subarray(0, afterHeader), chunk, png.subarray(afterHeader)])) };
}

type Matrix = [number, number, number, number, number, number, number, number, number];

const SAME_GAMUT: Matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1];
/** From linear light in these primaries to sRGB's. 2 is unspecified, and those of BT.601 are all but the same. */
const GAMUTS: Partial<Record<number, Matrix>> = {
  1: SAME_GAMUT,
  2: SAME_GAMUT,
  5: SAME_GAMUT,
  6: SAME_GAMUT,
  // BT.2020
  9: [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187],
  // Display P3
  12: [1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983],
};

const decodeSrgb = (signal: number) => (signal <= 0.04045 ? signal / 12.92 : ((signal + 0.055) / 1.055) ** 2.4);
const encodeSrgb = (light: number) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);

/** A sheet of white paper, by ITU-R BT.2408: in cd/m² for PQ, and as the scene's light at a signal of 75% for HLG. */
const PQ_WHITE = 203;
const HLG_WHITE = 0.265;

/** The two curves of BT.2100, scaled so that 1 is white. */
function decodePq(signal: number): number {
  const root = signal ** (1 / 78.84375);
  return ((Math.max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125) * 10_000) / PQ_WHITE;
}

function decodeHlg(signal: number): number {
  // The display's gamma of 1.2 is left out, as it is when HLG is shown on an ordinary screen.
  const scene = signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return scene / HLG_WHITE;
}

const HDR_CURVES: Partial<Record<number, (signal: number) => number>> = { 16: decodePq, 18: decodeHlg };
/** Browsers show all of these curves as sRGB's. */
const ORDINARY_CURVES = [1, 2, 4, 6, 13, 14, 15];

/** Light above the knee is squeezed into what is left below white, so that highlights keep their detail. */
const KNEE = 0.8;
const dimming = (peak: number) => (peak <= KNEE ? 1 : (1 - (1 - KNEE) ** 2 / (peak + 1 - 2 * KNEE)) / peak);

const LEVELS = 4095;

export async function fromCodes(picture: Sharp, { primaries, transfer }: ColorCodes): Promise<Converted> {
  const [gamut, hdrCurve] = [GAMUTS[primaries], HDR_CURVES[transfer]];
  if (!gamut || !(hdrCurve ?? ORDINARY_CURVES.includes(transfer)))
    return {
      picture,
      notice: msg.unusualColors(),
    };
  if (gamut === SAME_GAMUT && !hdrCurve) return { picture };

  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const lights = Float32Array.from({ length: 256 }, (_, byte) => (hdrCurve ?? decodeSrgb)(byte / 255));
  const bytes = Uint8ClampedArray.from({ length: LEVELS + 1 }, (_, level) => encodeSrgb(level / LEVELS) * 255);
  const lightAt = (at: number) => lights[data[at] ?? 0] ?? 0;
  const byteFor = (light: number) => bytes[Math.round(Math.min(1, Math.max(0, light)) * LEVELS)] ?? 0;
  const [rr, rg, rb, gr, gg, gb, br, bg, bb] = gamut;
  for (let at = 0; at < data.length; at += 4) {
    const [r, g, b] = [lightAt(at), lightAt(at + 1), lightAt(at + 2)];
    const [red, green, blue] = [rr * r + rg * g + rb * b, gr * r + gg * g + gb * b, br * r + bg * g + bb * b];
    const scale = hdrCurve ? dimming(Math.max(red, green, blue)) : 1;
    data[at] = byteFor(red * scale);
    data[at + 1] = byteFor(green * scale);
    data[at + 2] = byteFor(blue * scale);
  }
  return {
    picture: sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } }),
    notice: hdrCurve && msg.hdrDimmed(),
  };
}
