import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Framing } from '../../../../domain/page/picture';
import { runChild } from '../../platform/run-child';
import type { Encoded } from './decoder/encode-picture';
import { serverShortOfMemory, takesTooLong } from './decoder/size-limits';

export const runDecoder = (file: FileHandle, framing: Framing) =>
  runChild<Encoded>({
    script: join(__dirname, 'decoder/main.js'),
    file,
    args: [JSON.stringify(framing)],
    whenTooSlow: takesTooLong,
    whenOutOfMemory: serverShortOfMemory,
  });
