import { Renderer, type Node } from '@takumi-rs/core';
import sharp, { type Sharp } from 'sharp';
import { splitByDirection } from '@domain/language/direction';
import type { PublicView } from '@domain/page/public-view';
import { firstCharacter } from '@domain/text';
import { parseColor } from '@domain/theme/color';
import { gradientCss } from '@domain/theme/gradient';
import type { ThemeSettings } from '@domain/theme/settings';
import { settingsOf } from '@domain/theme/theme-choice';
import { Lettering } from './lettering';

const SIZE = { width: 1200, height: 630 };
const PICTURE = 168;
/** Leaves the links a margin on either side. */
const HEADER_PHOTO_WIDTH = 628;
const LINKS_SHOWN = 4;
/** WhatsApp shows no larger picture. */
const MAX_BYTES = 300_000;
const QUALITIES = [88, 70, 50, 30, 15];

export interface ShareImageJob {
  view: PublicView;
  address: string;
  /** The profile picture, the header's photo and the background picture, where the page shows them. */
  avatar?: Buffer;
  headerPhoto?: Buffer;
  photo?: Buffer;
}

type Drawing = ShareImageJob & { theme: ThemeSettings; lettering: Lettering };

/** The renderer knows fewer ways to write a colour than a browser does. */
function paint(color: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 1] = parseColor(color) ?? [];
  return `rgba(${[red, green, blue].map(Math.round).join(',')},${alpha})`;
}

const box = (style: Node['style'], ...children: (Node | undefined)[]): Node => ({
  type: 'container',
  style: { display: 'flex', flexDirection: 'column', alignItems: 'center', justifyContent: 'center', ...style },
  children: children.filter((child) => child !== undefined),
});

async function image(picture: Sharp, style: Node['style']): Promise<Node> {
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  // Not a Buffer, which the renderer would first spell out as JSON.
  const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return { type: 'image', src: { data: pixels, width: info.width, height: info.height }, style };
}

/** The profile on the left and the first links on the right. Users' text reaches the renderer only as text nodes. */
export async function drawShareImage(job: ShareImageJob): Promise<Buffer> {
  const renderer = new Renderer();
  const theme = settingsOf(job.view.theme);
  const drawing = { ...job, theme, lettering: new Lettering(renderer, theme.fontFamily) };
  const links = await drawLinks(drawing);
  const { headerPhoto } = job;
  const page = box(
    {
      ...SIZE,
      flexDirection: 'row',
      gap: 56,
      justifyContent: headerPhoto ? 'flex-start' : 'center',
      backgroundColor: paint(theme.backgroundColor),
    },
    await drawBackground(drawing),
    headerPhoto
      ? await drawPhotoHeader(drawing, headerPhoto, links ? HEADER_PHOTO_WIDTH : SIZE.width)
      : await drawProfile(drawing, links ? 520 : 900),
    links,
  );
  return toJpeg(await renderer.render(box({ ...SIZE, backgroundColor: 'white' }, page), { ...SIZE, format: 'raw' }));
}

/** At the best quality that is small enough. Only a grainy photo needs more than one try. */
async function toJpeg(pixels: Buffer): Promise<Buffer> {
  let jpeg = pixels;
  for (const quality of QUALITIES) {
    jpeg = await sharp(pixels, { raw: { ...SIZE, channels: 4 } })
      .jpeg({ quality, chromaSubsampling: quality === QUALITIES[0] ? '4:4:4' : '4:2:0' })
      .toBuffer();
    if (jpeg.length < MAX_BYTES) break;
  }
  return jpeg;
}

async function drawBackground({ theme, photo }: Drawing): Promise<Node | undefined> {
  const { backgroundType, backgroundImage, backgroundGradient: gradient } = theme;
  const behind = { position: 'absolute', top: 0, left: 0, ...SIZE } as const;
  if (backgroundType === 'gradient')
    return box({ ...behind, backgroundImage: gradientCss({ ...gradient, colors: gradient.colors.map(paint) }) });

  if (!photo || !backgroundImage) return undefined;
  const { blur, opacity } = backgroundImage;
  return image(
    sharp(photo)
      .resize(SIZE)
      .blur(blur || false),
    { ...behind, opacity: opacity / 100 },
  );
}

async function drawWords({ view, address, theme, lettering }: Drawing, width: number) {
  const nameBox = { weight: 700 as const, sizes: [52, 44, 36, 28], width, lines: 2 };
  // Two lines in all.
  const bio = splitByDirection(theme.showBio ? view.bio : '').slice(0, 2);
  return [
    (await lettering.set(view.displayName, nameBox)) ?? (await lettering.set(`@${view.username}`, nameBox)),
    ...(await Promise.all(
      bio.map((text) => lettering.set(text, { weight: 400, sizes: [26], width, lines: 2 / bio.length })),
    )),
    await lettering.set(address, { weight: 700, sizes: [22, 18], width, lines: 1 }),
  ];
}

async function drawProfile(drawing: Drawing, width: number): Promise<Node> {
  const { theme } = drawing;
  const words = await drawWords(drawing, width);
  return box(
    {
      position: 'relative',
      gap: 12,
      padding: '32px 24px',
      borderRadius: theme.linkBorderRadius * 1.4,
      backgroundColor: paint(theme.profileBackgroundColor),
      color: paint(theme.profileTextColor),
    },
    theme.showProfileImage ? await drawPicture(drawing, words[0]?.text ?? '') : undefined,
    ...words,
  );
}

/** As on the page: white words at the foot of the photo, on a shade of their own. */
async function drawPhotoHeader(drawing: Drawing, photo: Buffer, width: number): Promise<Node> {
  const frame = { width, height: SIZE.height };
  const shade = 'linear-gradient(rgba(0,0,0,0), rgba(0,0,0,0.4) 50px, rgba(0,0,0,0.65) 100px)';
  return box(
    { ...frame, position: 'relative', justifyContent: 'flex-end' },
    await image(sharp(photo).resize({ ...frame, position: 'attention' }), {
      ...frame,
      position: 'absolute',
      top: 0,
      left: 0,
    }),
    box(
      { position: 'relative', width, gap: 8, padding: '80px 0 32px', backgroundImage: shade, color: 'white' },
      ...(await drawWords(drawing, width - 80)),
    ),
  );
}

async function drawPicture({ avatar, theme, lettering }: Drawing, name: string): Promise<Node> {
  const frame = { width: PICTURE, height: PICTURE, borderRadius: (PICTURE * theme.profileBorderRadius) / 100 };
  if (avatar) return image(sharp(avatar).resize(PICTURE, PICTURE), frame);
  const initial = firstCharacter(name.replace(/^@/, '')).toUpperCase();
  return box(
    { ...frame, backgroundColor: `color-mix(in srgb, ${paint(theme.profileTextColor)} 12%, transparent)` },
    await lettering.set(initial, { weight: 700, sizes: [76, 52], width: PICTURE, lines: 1 }),
  );
}

async function drawLinks({ view, theme, lettering }: Drawing): Promise<Node | undefined> {
  const weight = theme.fontWeight === 'normal' ? 400 : 700;
  const button = {
    width: 460,
    height: 88,
    border: `${theme.linkBorderWidth * 1.5}px solid ${paint(theme.linkBorderColor)}`,
    borderRadius: theme.linkBorderRadius * 1.5,
    backgroundColor: paint(theme.linkBackgroundColor),
    color: paint(theme.linkTextColor),
  };
  const buttons: Node[] = [];
  const titles = view.blocks.flatMap((block) => (block.kind !== 'heading' && 'title' in block && block.title) || []);
  for (const title of titles.slice(0, 3 * LINKS_SHOWN)) {
    const text = await lettering.set(title, { weight, sizes: [26], width: button.width - 56, lines: 1 });
    if (text) buttons.push(box(button, text));
    if (buttons.length === LINKS_SHOWN) break;
  }
  return buttons.length > 0 ? box({ position: 'relative', gap: 22 }, ...buttons) : undefined;
}
