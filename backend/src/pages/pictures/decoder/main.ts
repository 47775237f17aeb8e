// The decoder's own process. It reads a file from standard input, and sends what it makes of it to the server.
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { ChildMessage } from '@backend/platform/run-child';
import type { Framing } from '@domain/page/picture';
import { Refusal } from '@domain/refusal';
import { encodePicture, type Encoded } from './encode-picture';
import { DECODER_MEGABYTES, needsTooMuchMemory } from './size-limits';

const WATCH_EVERY_MS = 2;

// Only the loaders that are needed, and only from memory.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif', 'Tiff', 'Svg'].map((format) => `VipsForeignLoad${format}Buffer`),
});
sharp.cache(false);
sharp.concurrency(1);

const send = (message: ChildMessage<Encoded>) => new Promise((sent) => process.send?.(message, sent));

async function refuse({ kind, code, reason }: Refusal): Promise<void> {
  await send({ refusal: { kind, code, reason } });
  // An ordinary exit would wait for the thread that is decoding.
  process.kill(process.pid, 'SIGKILL');
}

async function main(framing: Framing): Promise<void> {
  // If Linux runs out of memory, it should end this process and not the server.
  await writeFile('/proc/self/oom_score_adj', '1000', { flag: 'r+' }).catch(() => undefined);
  // A file can need more memory than its header suggests. Not a job: this child process watches its own memory.
  setInterval(() => {
    if (process.memoryUsage.rss() > DECODER_MEGABYTES * 1e6) void refuse(needsTooMuchMemory());
  }, WATCH_EVERY_MS).unref();

  try {
    for await (const result of encodePicture(readFileSync(0), framing)) await send({ result });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await refuse(error);
  }
}

void main(JSON.parse(process.argv[2] ?? '') as Framing);
