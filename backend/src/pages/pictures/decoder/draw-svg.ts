import sharp from 'sharp';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';

/** What a drawing may have that does not come out as its maker saw it. */
const NOTICES: [RegExp, Message][] = [
  [/<(\w+:)?text[\s/>]/, msg.svgText()],
  [/<(\w+:)?(image|use)\s[^<>]{0,2000}?href\s*=\s*["'](?!data:|#)/, msg.svgLinks()],
  [/<(\w+:)?animate|@keyframes/, msg.animationUnsupported()],
];

/**
 * As a PNG with that longest side, whatever size the drawing states. librsvg runs no scripts, and
 * without a base address, which a buffer does not have, it loads nothing but `data:` addresses.
 */
export async function drawSvg(svg: Buffer, side: number): Promise<{ png: Buffer; notices: Message[] }> {
  const png = await sharp(svg, { limitInputPixels: false })
    .resize(side, side, { fit: 'inside' })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const markup = svg.toString('latin1');
  return { png, notices: NOTICES.filter(([sign]) => sign.test(markup)).map(([, notice]) => notice) };
}
