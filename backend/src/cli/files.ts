import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { OperatorError } from '../platform/operator-error';

/** The name appears only once the file is complete, and only its owner can read it. */
export async function writeWhole(
  path: string,
  content: AsyncIterable<string | Uint8Array>,
  { gzip = false } = {},
): Promise<void> {
  const partial = `${path}.partial`;
  try {
    const file = createWriteStream(partial, { mode: 0o600, flush: true });
    await (gzip ? pipeline(content, createGzip(), file) : pipeline(content, file));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`${path} cannot be written (${code}).`) : error;
  }
}
