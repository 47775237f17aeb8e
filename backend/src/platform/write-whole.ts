import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { OperatorError } from './operator-error';

/** The name appears only once the file is complete and has passed `check`, and only its owner can read it. */
export async function writeWhole(
  path: string,
  content: AsyncIterable<string | Uint8Array>,
  check?: (partialPath: string) => Promise<unknown>,
): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await pipeline(content, createWriteStream(partial, { mode: 0o600, flush: true }));
    await check?.(partial);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`${path} cannot be written (${code}).`) : error;
  }
}
