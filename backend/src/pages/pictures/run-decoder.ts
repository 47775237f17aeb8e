import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { runChild } from '@backend/platform/run-child';
import type { Framing } from '@domain/page/picture';
import type { Encoded } from './decoder/encode-picture';
import { serverShortOfMemory, takesTooLong, WASM_PAGES } from './decoder/size-limits';

export const runDecoder = (file: FileHandle, framing: Framing) =>
  runChild<Encoded>({
    script: join(__dirname, 'decoder/main.js'),
    file,
    args: [JSON.stringify(framing)],
    execArgv: [`--wasm-max-mem-pages=${WASM_PAGES}`],
    whenTooSlow: takesTooLong,
    whenOutOfMemory: serverShortOfMemory,
  });
