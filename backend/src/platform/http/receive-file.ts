import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { formatBytes } from '@domain/limits';
import { msg } from '@domain/messages/request.generated';
import { invalid, Refusal } from '@domain/refusal';
import { busyWithFiles } from '../page-limiter';

const MB = 1024 * 1024;
const MAX_ON_DISK = { total: 1024 * MB, perPage: 320 * MB };

/** Counts what has arrived, not what was announced, so a slow sender holds little of it. */
const onDisk = { total: 0, byPage: new Map<string, number>() };

export const tooLarge = (maxBytes: number) =>
  new Refusal('tooLarge', 'payload_too_large', msg.payloadTooLarge({ limit: formatBytes(maxBytes) }));

/** Keeps a request's body on disk, where waiting costs no memory, until `use` is done with it. */
export async function receiveFile<T>(
  body: Readable,
  { pageId, maxBytes }: { pageId: string; maxBytes: number },
  use: (file: FileHandle) => Promise<T>,
): Promise<T> {
  let size = 0;
  function giveRoomBack(): void {
    count(pageId, -size);
    size = 0;
  }

  async function* admitted(): AsyncIterable<Buffer> {
    // Destroying the request would close its socket, and the client would never see the refusal.
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      const hasRoom = count(pageId, chunk.length);
      if (size > maxBytes) throw tooLarge(maxBytes);
      if (!hasRoom) {
        // At once, or every other file that is arriving would be refused too.
        giveRoomBack();
        throw busyWithFiles();
      }
      yield chunk;
    }
  }

  let file: FileHandle | undefined;
  try {
    file = await toTemporaryFile(admitted()).catch((error: unknown) => {
      body.resume();
      throw explained(error);
    });
    return await use(file);
  } finally {
    giveRoomBack();
    await file?.close();
  }
}

/** Says whether the bytes fit. */
function count(pageId: string, bytes: number): boolean {
  const ofPage = (onDisk.byPage.get(pageId) ?? 0) + bytes;
  onDisk.total += bytes;
  if (ofPage > 0) onDisk.byPage.set(pageId, ofPage);
  else onDisk.byPage.delete(pageId);
  return ofPage <= MAX_ON_DISK.perPage && onDisk.total <= MAX_ON_DISK.total;
}

/** The file loses its name before it gets any content, so a crash leaves nothing behind. */
async function toTemporaryFile(chunks: AsyncIterable<Buffer>): Promise<FileHandle> {
  const path = join(tmpdir(), `linkfold-${randomUUID()}`);
  const writer = await open(path, 'wx', 0o600);
  let reader: FileHandle | undefined;
  try {
    reader = await open(path).finally(() => unlink(path));
    for await (const chunk of chunks) await writer.appendFile(chunk);
    return reader;
  } catch (error) {
    await reader?.close();
    throw error;
  } finally {
    await writer.close();
  }
}

function explained(error: unknown): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ECONNRESET':
    case 'ERR_STREAM_PREMATURE_CLOSE':
      return invalid('invalid_request', msg.fileIncomplete());
    case 'EMFILE':
      return busyWithFiles();
    default:
      return error;
  }
}
