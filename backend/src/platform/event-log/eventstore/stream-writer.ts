import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  MaxAppendSizeExceededError,
  NO_STREAM,
  StreamDeletedError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { LogUnavailable, MAX_APPEND_BYTES, StreamErased, VersionConflict, type Appended } from '@domain/log/event-log';
import { AppendQueue, type AppendRequest, type PendingAppend, type QueueLimits } from '../append-queue';
import { onLeader, type Connection } from './connection';
import { toEventData, toPosition } from './records';

const MAX_CALLS_AT_ONCE = 64;
const RETRY_AFTER_MS = 100;

/** Group commit for a server that writes one stream at a time: a stream's waiting traffic shares a call. */
export class StreamWriter {
  private readonly queue: AppendQueue;
  private readonly calls = new Map<string, Promise<void>>();
  private dispatching?: Promise<void>;
  private isFailing = false;

  constructor(
    private readonly connection: Connection,
    limits: QueueLimits,
    private readonly onError: (error: unknown) => void,
  ) {
    this.queue = new AppendQueue(limits);
  }

  append(request: AppendRequest): Promise<Appended> {
    const appended = this.queue.add(request);
    this.dispatchSoon();
    return appended;
  }

  async flush(): Promise<void> {
    while (this.dispatching ?? this.calls.size > 0) await Promise.all([this.dispatching, ...this.calls.values()]);
  }

  private dispatchSoon(): void {
    this.dispatching ??= setImmediate().then(() => {
      this.dispatching = undefined;
      for (const [stream, group] of this.nextGroups()) {
        const call = this.write(stream, group).finally(() => {
          this.calls.delete(stream);
          this.dispatchSoon();
        });
        this.calls.set(stream, call);
      }
    });
  }

  private nextGroups(): Map<string, PendingAppend[]> {
    const groups = new Map<string, PendingAppend[]>();
    const bytes = new Map<string, number>();
    for (const pending of this.queue) {
      const { stream } = pending;
      const group = groups.get(stream);
      bytes.set(stream, (bytes.get(stream) ?? 0) + pending.bytes);
      const canShare = group?.[0]?.expected === 'any' && (bytes.get(stream) ?? 0) <= MAX_APPEND_BYTES;
      if (canShare) group.push(pending);
      else if (!group && !this.calls.has(stream) && this.calls.size + groups.size < MAX_CALLS_AT_ONCE)
        groups.set(stream, [pending]);
    }
    return groups;
  }

  /** After an unknown outcome the very same events go again, which the server recognises by their ids. */
  private async write(stream: string, group: PendingAppend[]): Promise<void> {
    const { client, writeOptions } = this.connection;
    const events = group.flatMap((pending) => pending.events).map(toEventData);
    const expected = group[0]?.expected ?? 'any';
    const expectedRevision = expected === 'any' ? expected : expected === 0 ? NO_STREAM : BigInt(expected - 1);

    while (group.some((pending) => this.queue.has(pending))) {
      try {
        const result = await onLeader(() =>
          client.appendToStream(stream, events, { ...writeOptions, expectedRevision }),
        );
        this.isFailing = false;
        let version = Number(result.nextExpectedRevision) + 1 - events.length;
        for (const pending of group)
          pending.settle({ version: (version += pending.events.length), position: toPosition(result.position) });
      } catch (error) {
        if (error instanceof LogUnavailable) await this.restAfter(error);
        else if (group.length > 1 && !(error instanceof StreamDeletedError)) {
          // The batch was refused: one append is bad, or the server's size limit is below the default.
          for (const pending of group) await this.write(stream, [pending]);
        } else for (const pending of group) pending.settle(refusalOf(error, pending));
      }
    }
  }

  private async restAfter(error: unknown): Promise<void> {
    if (!this.isFailing) this.onError(error);
    this.isFailing = true;
    await setTimeout(RETRY_AFTER_MS);
  }
}

function refusalOf(error: unknown, { stream, expected }: PendingAppend): Error {
  if (error instanceof WrongExpectedVersionError) return new VersionConflict(stream, expected);
  if (error instanceof StreamDeletedError) return new StreamErased(stream);
  if (error instanceof MaxAppendSizeExceededError)
    return new RangeError(`EventStoreDB takes at most ${error.maxAppendSize} bytes in one append`);
  return error instanceof Error ? error : new Error(String(error));
}
