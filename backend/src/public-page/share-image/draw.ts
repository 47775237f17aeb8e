import sharp from 'sharp';
import { isHeading } from '../../../../domain/page/link';
import type { PublicView } from '../../../../domain/page/public-view';
import { firstCharacter } from '../../../../domain/text';
import { parseColor } from '../../../../domain/theme/color';
import type { ThemeSettings } from '../../../../domain/theme/settings';
import { settingsOf } from '../../../../domain/theme/theme-choice';
import { Lettering } from './lettering';

const [WIDTH, HEIGHT] = [1200, 630];
const PICTURE = 168;
const LINKS_SHOWN = 4;

type ReadPicture = (id: string) => Promise<Buffer | undefined>;

/** The drawing's reader knows fewer ways to write a colour than a browser does. */
function paint(color: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 1] = parseColor(color) ?? [];
  return `rgba(${[red, green, blue].map(Math.round).join(',')},${alpha})`;
}

/** The profile on the left and the first links on the right. Users' text reaches the SVG only as outlines. */
export async function drawShareImage(view: PublicView, address: string, readPicture: ReadPicture): Promise<Buffer> {
  const theme = settingsOf(view.theme);
  const links = drawLinks(view, theme);
  const profile = await drawProfile(
    view,
    theme,
    address,
    links ? { x: 330, width: 520 } : { x: WIDTH / 2, width: 900 },
    readPicture,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${await drawBackground(theme, readPicture)}${profile}${links}</svg>`;
  return sharp(Buffer.from(svg))
    .flatten({ background: '#fff' })
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

async function drawBackground(theme: ThemeSettings, readPicture: ReadPicture): Promise<string> {
  const { backgroundType, backgroundImage: image, backgroundGradient: gradient } = theme;
  const fill = (color: string) => `<rect width="100%" height="100%" fill="${color}"/>`;
  const base = fill(paint(theme.backgroundColor));

  if (backgroundType === 'gradient') {
    const stops = gradient.colors
      .map((color, index, { length }) => `<stop offset="${index / (length - 1)}" stop-color="${paint(color)}"/>`)
      .join('');
    const shape =
      gradient.type === 'linear'
        ? `<linearGradient id="g" gradientTransform="rotate(${gradient.direction - 90} .5 .5)">${stops}</linearGradient>`
        : `<radialGradient id="g" cy=".2" r="1">${stops}</radialGradient>`;
    return base + shape + fill('url(#g)');
  }

  const photo = backgroundType === 'image' && image && (await readPicture(image.pictureId));
  if (!photo) return base;
  const jpeg = await sharp(photo)
    .resize(WIDTH, HEIGHT)
    .blur(image.blur || false)
    .jpeg()
    .toBuffer();
  return `${base}<image width="${WIDTH}" height="${HEIGHT}" opacity="${image.opacity / 100}" href="data:image/jpeg;base64,${jpeg.toString('base64')}"/>`;
}

async function drawProfile(
  view: PublicView,
  theme: ThemeSettings,
  address: string,
  { x, width }: { x: number; width: number },
  readPicture: ReadPicture,
): Promise<string> {
  const color = paint(theme.profileTextColor);
  const [large, small] = [new Lettering(theme.fontFamily, 700, 52), new Lettering(theme.fontFamily, 400, 26)];
  const name = large.drawable(view.displayName) || `@${view.username}`;
  const lines = [
    ...large.wrap(name, width, 2).map((text) => ({ text, lettering: large, height: 62 })),
    ...small
      .wrap(theme.showBio ? small.drawable(view.bio) : '', width, 2)
      .map((text, index) => ({ text, lettering: small, height: index ? 36 : 48 })),
    ...small
      .wrap(small.drawable(address), width, 1)
      .map((text) => ({ text, lettering: new Lettering(theme.fontFamily, 700, 22), height: 58 })),
  ];
  const pictureHeight = theme.showProfileImage ? PICTURE + 12 : 0;
  const height = lines.reduce((sum, line) => sum + line.height, pictureHeight);
  const top = (HEIGHT - height) / 2;

  let svg = `<rect x="${x - width / 2 - 24}" y="${top - 36}" width="${width + 48}" height="${height + 76}" rx="${theme.linkBorderRadius * 1.4}" fill="${paint(theme.profileBackgroundColor)}"/>`;
  if (theme.showProfileImage) {
    const box = `x="${x - PICTURE / 2}" y="${top}" width="${PICTURE}" height="${PICTURE}"`;
    const shape = `${box} rx="${(PICTURE * theme.profileBorderRadius) / 100}"`;
    const photo = view.pictureId && (await readPicture(view.pictureId));
    const png = photo && (await sharp(photo).resize(PICTURE, PICTURE).png().toBuffer());
    svg += png
      ? `<clipPath id="p"><rect ${shape}/></clipPath><image ${box} clip-path="url(#p)" href="data:image/png;base64,${png.toString('base64')}"/>`
      : `<rect ${shape} fill="${color}" opacity=".12"/>${new Lettering(theme.fontFamily, 700, 76).draw(firstCharacter(name.replace(/^@/, '')).toUpperCase(), x, top + 111, color)}`;
  }
  let y = top + pictureHeight;
  for (const line of lines) svg += line.lettering.draw(line.text, x, (y += line.height), color);
  return svg;
}

function drawLinks({ links }: PublicView, theme: ThemeSettings): string {
  const lettering = new Lettering(theme.fontFamily, theme.fontWeight === 'normal' ? 400 : 700, 26);
  const titles = links
    .filter((link) => !isHeading(link))
    .slice(0, 3 * LINKS_SHOWN)
    .map(({ title }) => lettering.drawable(title))
    .filter(Boolean)
    .slice(0, LINKS_SHOWN);
  const [x, width, height, gap] = [670, 460, 88, 22];
  const style = `rx="${theme.linkBorderRadius * 1.5}" fill="${paint(theme.linkBackgroundColor)}" stroke="${paint(theme.linkBorderColor)}" stroke-width="${theme.linkBorderWidth * 1.5}"`;

  return titles
    .map((title, index) => {
      const y = (HEIGHT + gap - titles.length * (height + gap)) / 2 + index * (height + gap);
      const [line = ''] = lettering.wrap(title, width - 56, 1);
      return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${style}/>${lettering.draw(line, x + width / 2, y + 53, paint(theme.linkTextColor))}`;
    })
    .join('');
}
