import type { FileHandle } from 'node:fs/promises';
import { Binary } from 'mongodb';
import { heavyWork } from '@backend/platform/page-limiter';
import { runDecoder } from './run-decoder';

/** A logo belongs to no page, and is small, so it is kept in its owner's document. It is fitted into a square, uncropped. */
export async function decodeLogo(ownerId: string, file: FileHandle): Promise<Binary> {
  const { webp } = await heavyWork.run(ownerId, () => runDecoder(file, { use: 'avatar', fit: 'fit' }));
  return new Binary(webp);
}
