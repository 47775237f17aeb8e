import { randomInt } from 'node:crypto';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Collection } from 'mongodb';
import { StreamErased, VersionConflict, type Appended } from '@domain/log/event-log';
import { categoryOf } from '@domain/log/streams';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import {
  AppendQueue,
  MAX_BATCH_APPENDS,
  type AppendRequest,
  type PendingAppend,
  type QueueLimits,
} from '../append-queue';
import { type Commit, endOf, lastCommit, parseEvent } from './commit';
import { StreamTips, tipAfter, type Tip } from './stream-tips';

const RETRY_AFTER_MS = 100;
const GATHER_MS = 20;

interface WriterListener {
  onCommitted: (category: string) => void;
  onError: (error: unknown) => void;
}

/**
 * Group commit: whatever queues up during one write goes into the next. An insert at `head + 1`
 * succeeds only if nobody else has written, which is what makes the remembered versions safe to use.
 */
export class CommitWriter {
  readonly id = randomInt(2 ** 31);
  private readonly queue: AppendQueue;
  private readonly tips: StreamTips;
  /** Read at the first write. */
  private head?: number;
  private isHeadInDoubt = false;
  private draining?: Promise<void>;

  constructor(
    private readonly commits: Collection<Commit>,
    limits: QueueLimits,
    private readonly listener: WriterListener,
  ) {
    this.queue = new AppendQueue(limits);
    this.tips = new StreamTips(commits);
  }

  append(request: AppendRequest): Promise<Appended> {
    const appended = this.queue.add(request);
    this.draining ??= this.drain();
    return appended;
  }

  async flush(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    await setImmediate();
    let isFailing = false;
    while (!this.queue.isEmpty) {
      try {
        const [batch, start] = [this.queue.nextBatch(), performance.now()];
        await this.write(batch);
        isFailing = false;
        // Under load, fuller writes leave more of the processor to everything else.
        if (batch.length > 1) await this.queue.gather(start + GATHER_MS - performance.now());
      } catch (error) {
        this.isHeadInDoubt = true;
        this.tips.forget();
        const lostRace = isDuplicateKey(error);
        if (!lostRace && !isFailing) this.listener.onError(error);
        isFailing = !lostRace;
        await setTimeout(lostRace ? Math.random() * 4 : RETRY_AFTER_MS);
      }
    }
    this.draining = undefined;
  }

  private async write(batch: PendingAppend[]): Promise<void> {
    const streams = batch.map((pending) => pending.stream);
    this.head ??= (await lastCommit(this.commits))?._id ?? 0;
    if (this.isHeadInDoubt) await this.catchUp();
    let tips = await this.tips.of(streams);
    if (batch.some((pending) => !fits(pending, tips))) {
      // Reread before reporting a conflict: the cached version may be stale.
      await this.catchUp();
      tips = await this.tips.of(streams);
      await this.refuse(
        batch.filter((pending) => !fits(pending, tips)),
        tips,
      );
    }

    const { commits, ends } = this.plan(batch, tips, this.head);
    if (commits.length === 0) return;
    await this.commits.insertMany(commits, { ordered: true });

    this.head += commits.length;
    for (const commit of commits) this.tips.advance(commit);
    for (const [pending, end] of ends) pending.settle(end);
    for (const category of new Set(commits.map((commit) => commit.category))) this.listener.onCommitted(category);
  }

  /**
   * A stream's appends at any version share a commit, which spares a document and its index entries each.
   * An append that only clashes with an earlier one of this batch stays queued: that one may yet fail.
   */
  private plan(batch: PendingAppend[], tips: Map<string, Tip>, head: number) {
    const commits: Commit[] = [];
    const ends = new Map<PendingAppend, Appended>();
    const shared = new Map<string, Commit>();
    const recordedAt = new Date();
    for (const pending of batch) {
      if (!this.queue.has(pending) || !fits(pending, tips)) continue;
      const { stream, texts, expected } = pending;
      const mayShare = expected === 'any' && texts.length === 1;
      let commit = mayShare ? shared.get(stream) : undefined;
      if (!commit) {
        const version = Number(tips.get(stream)) + 1;
        commit = {
          _id: head + commits.length + 1,
          stream,
          category: categoryOf(stream),
          version,
          recordedAt,
          writer: this.id,
          events: [],
        };
        commits.push(commit);
      }
      for (const text of texts) commit.events.push(text);
      if (mayShare) shared.set(stream, commit);
      else shared.delete(stream);
      ends.set(pending, endOf(commit, commit.events.length));
      tips.set(stream, tipAfter(commit));
    }
    return { commits, ends };
  }

  /**
   * A failed write may have landed in part, whatever its error says. One read gives both the new head
   * and which of our appends made it: two reads could miss a commit that appears between them.
   */
  private async catchUp(): Promise<void> {
    const limit = MAX_BATCH_APPENDS + 1;
    const found = await this.commits
      .find({ _id: { $gt: this.head } }, { sort: { _id: 1 }, limit, projection: { version: 1, events: 1 } })
      .toArray();
    const landed = new Map(
      found
        .filter(isIntact)
        .flatMap((commit) => commit.events.map((event, index) => [parseEvent(event).id, { commit, index }] as const)),
    );
    for (const pending of this.queue) {
      const { commit, index = 0 } = landed.get(pending.events[0]?.id ?? '') ?? {};
      if (commit && isReplayOf(pending, commit, index)) pending.settle(endOf(commit, index + pending.events.length));
    }

    // Past the limit lie only other writers' commits, so it is safe to jump to the end.
    const last = found.length === limit ? await lastCommit(this.commits) : found.at(-1);
    if (last) {
      this.head = last._id;
      this.tips.forget();
    }
    this.isHeadInDoubt = false;
  }

  private async refuse(misfits: PendingAppend[], tips: Map<string, Tip>): Promise<void> {
    const slots = misfits.flatMap(({ stream, expected }) =>
      expected === 'any' ? [] : [{ stream, version: expected + 1 }],
    );
    const taken = slots.length > 0 ? await this.commits.find({ $or: slots }).toArray() : [];
    for (const pending of misfits) {
      const { stream, expected } = pending;
      const original = taken.find((commit) => commit.stream === stream && isReplayOf(pending, commit));
      if (tips.get(stream) === 'erased') pending.settle(new StreamErased(stream));
      else pending.settle(original ? endOf(original, original.events.length) : new VersionConflict(stream, expected));
    }
  }
}

function fits({ stream, expected }: PendingAppend, tips: Map<string, Tip>): boolean {
  const tip = tips.get(stream);
  return tip !== 'erased' && (expected === 'any' || expected === tip);
}

const isIntact = (commit: Partial<Commit>) => commit.events !== undefined;

function isReplayOf({ events, expected }: PendingAppend, commit: Commit, offset = 0): boolean {
  return (
    (expected === 'any' || (commit.version === expected + 1 && events.length === commit.events.length)) &&
    events.every((event, index) => event.id === parseEvent(commit.events[offset + index] ?? '{}').id)
  );
}
