import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/page.generated';
import { kindOf } from './file-kind';

/** For a file that the decoder failed on. */
export async function whyUnreadable(file: Buffer): Promise<Message> {
  const { ext = '', mime = '' } = (await kindOf(file)) ?? {};
  if (['jpg', 'png', 'apng', 'gif', 'webp', 'avif', 'heic'].includes(ext)) {
    return msg.pictureDamaged();
  }
  const kind = /^(tif|psd|pdf)$/.exec(ext)?.[0] ?? /^(video|image)\//.exec(mime)?.[1];
  // SVG is text, which file-type leaves alone.
  if (!kind && /^[^\0]*<svg[\s>]/i.test(file.toString('latin1', 0, 1024))) return msg.svgDamaged();
  return msg.pictureUnsupported({ kind: kind ?? 'other', format: ext.toUpperCase() });
}
