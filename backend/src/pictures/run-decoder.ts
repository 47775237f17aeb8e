import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Framing } from '../../../domain/page/picture';
import { Refusal } from '../../../domain/refusal';
import type { Encoded } from './decoder/encode-picture';
import type { DecoderMessage } from './decoder/main';
import { serverShortOfMemory, takesTooLong } from './decoder/size-limits';

const TIMEOUT_MS = 20_000;

/** Each picture gets a process of its own, which gives all of its memory back, and can be stopped or crash alone. */
export async function runDecoder(file: Buffer | FileHandle, framing: Framing): Promise<Encoded> {
  const decoder = fork(join(__dirname, 'decoder/main.js'), [JSON.stringify(framing)], {
    stdio: [Buffer.isBuffer(file) ? 'pipe' : file.fd, 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    execArgv: [],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  // A decoder that ends early breaks the pipe, and how it ended says more.
  decoder.stdin?.on('error', () => undefined).end(file);

  let picture: Encoded | undefined;
  let refusal: Refusal | undefined;
  let errors = '';
  decoder.stderr?.on('data', (text: Buffer) => (errors = (errors + text.toString()).slice(-2000)));
  decoder.on('message', (message: DecoderMessage) => {
    if ('picture' in message) picture = message.picture;
    else refusal = new Refusal(message.refusal.kind, message.refusal.code, message.refusal.message);
  });
  const [, signal] = (await once(decoder, 'close')) as [unknown, NodeJS.Signals | null];

  if (picture) return picture;
  if (refusal) throw refusal;
  if (decoder.killed) throw takesTooLong();
  if (signal === 'SIGKILL' || /out of memory|failed to allocate|bad_alloc/i.test(errors)) throw serverShortOfMemory();
  throw new Error(`The picture decoder ended with ${signal ?? 'an error'}: ${errors}`);
}
