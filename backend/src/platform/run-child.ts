import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { Refusal } from '@domain/refusal';

const TIMEOUT_MS = 20_000;

/** A Refusal as plain data, since IPC does not keep an error's class. */
export type ChildMessage<Result> = { result: Result } | { refusal: Pick<Refusal, 'kind' | 'code' | 'reason'> };

interface ChildTask {
  script: string;
  /** Its standard input. */
  file?: FileHandle;
  /** Its first message. */
  request?: object;
  args?: string[];
  execArgv?: string[];
  /** These two are for work on a file that may be to blame. */
  whenTooSlow?: () => Refusal;
  whenOutOfMemory?: () => Refusal;
}

/**
 * Does heavy work in a process of its own, which gives all of its memory back, and can be stopped or crash alone.
 * A worker thread cannot: one large allocation past its heap limit ends the whole server. Gives the last result sent.
 */
export async function runChild<Result>(task: ChildTask): Promise<Result> {
  const { script, file, request, args, execArgv = [], whenTooSlow, whenOutOfMemory } = task;
  const child = fork(script, args, {
    stdio: [file?.fd ?? 'ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    execArgv,
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  if (request) child.send(request, () => undefined);

  let result: Result | undefined;
  let refusal: Refusal | undefined;
  let errors = '';
  child.stderr?.on('data', (text: Buffer) => (errors = (errors + text.toString()).slice(0, 4000)));
  child.on('message', (message: ChildMessage<Result>) => {
    if ('result' in message) result = message.result;
    else refusal = new Refusal(message.refusal.kind, message.refusal.code, message.refusal.reason);
  });
  const [, signal] = (await once(child, 'close')) as [unknown, NodeJS.Signals | null];

  if (result) return result;
  if (refusal) throw refusal;
  if (whenTooSlow && child.killed) throw whenTooSlow();
  if (whenOutOfMemory && (signal === 'SIGKILL' || /out of memory|failed to allocate|bad_alloc/i.test(errors)))
    throw whenOutOfMemory();
  throw new Error(`${script} ended with ${signal ?? 'an error'}: ${errors}`);
}
