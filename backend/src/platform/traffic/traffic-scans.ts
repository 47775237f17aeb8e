import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { OnApplicationShutdown } from '@nestjs/common';
import type { Db } from 'mongodb';
import { Piscina } from 'piscina';
import { msg } from '@domain/messages/request.generated';
import { Refusal } from '@domain/refusal';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import { type Scanned, Scanner, type ScanTask } from '@projections/traffic/scan/scanner';
import { extentsIn } from '@projections/traffic/segments/read-segments';
import { SMALL_PAGE_HITS, takeNotes } from '@projections/traffic/settled/settle';
import type { Answer, PageTraffic, Question } from '@projections/traffic/tallies/questions';
import { TrafficBeingBuilt, trafficSource } from '@projections/traffic/traffic-source';
import { PageLimiter } from '../page-limiter';
import type { ExportTask, Failure, ThreadSettings } from './scan-thread';

/** A reader that takes nothing for this long loses its export, as others wait for the thread. */
const STALLED_AFTER_MS = 60_000;
const KEEP_TABLES_MS = 30 * 60_000;

export const busyWithReports = () => new Refusal('unavailable', 'busy', msg.busyWithReports());

/** Decides where a page's traffic is scanned. Each thread does one scan at a time, which is what bounds its memory. */
export class TrafficScans implements OnApplicationShutdown {
  private readonly here: Scanner;
  /** Keeps the tables and tails of the pages being looked at. */
  private readonly quick: Piscina;
  /** For work that takes long: settling, periods too large to keep, recounts and exports. */
  private readonly bulk: Piscina;
  private readonly limiter = new PageLimiter({ total: Infinity, perPage: 1, refusal: busyWithReports });
  private readonly exports = new PageLimiter({ total: 1, perPage: 1, refusal: busyWithReports });
  private readonly waiting = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Db,
    databaseUrl: string,
    maxBytes: number,
  ) {
    this.here = new Scanner(db, { maxBytes, isQuick: false });
    this.quick = thread({ databaseUrl, maxBytes, isQuick: true }, KEEP_TABLES_MS);
    this.bulk = thread({ databaseUrl, maxBytes, isQuick: false }, 1000);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.destroy(), this.bulk.destroy()]);
  }

  async of(pageId: string): Promise<PageTraffic & { hits: number }> {
    const [extent] = await extentsIn((await trafficSource(this.db)).generation, pageId);
    const { hits = 0, from = Infinity } = extent ?? {};
    const ask = <Asked extends Question>(question: Asked) =>
      this.ask({ pageId, question }, hits).then(({ answer }) => answer);
    return { hits, from, ask };
  }

  async settle(pageId: string, before: number): Promise<void> {
    const { generation } = await trafficSource(this.db);
    if (await takeNotes(generation, pageId, before)) await this.bulk.run({ pageId, before }, { name: 'settlePage' });
  }

  /** A failure halfway breaks the stream, so a partial file never looks whole. */
  parquet(pageId: string, selection: ExportTask['selection']): Readable {
    const { readable, writable: output } = new TransformStream<Uint8Array, Uint8Array>();
    const file = Readable.fromWeb(readable);
    const abandoned = new AbortController();
    // Not a job: it watches one open download, which lives only in this process.
    const watchdog = setTimeout(
      () => (file.readableLength > 0 ? file.destroy(new Error('The download stalled')) : watchdog.refresh()),
      STALLED_AFTER_MS,
    );
    file
      .on('resume', () => watchdog.refresh())
      .once('close', () => (clearTimeout(watchdog), file.readableEnded || abandoned.abort()));

    const options = { name: 'exportParquet', transferList: [output] as never, signal: abandoned.signal };
    this.exports
      .run(pageId, () => this.bulk.run({ pageId, selection, output } satisfies ExportTask, options))
      .catch((error: Error) => file.destroy(error));
    return file;
  }

  /** `hits` is about how many the page has. Those who wait with the same question share a scan that has yet to begin. */
  ask<Asked extends Question>(task: ScanTask<Asked>, hits: number): Promise<Scanned<Answer<Asked>>> {
    if (hits <= SMALL_PAGE_HITS) return this.here.ask(task);

    const key = JSON.stringify(task);
    const run = async () => {
      this.waiting.delete(key);
      const askIn = (pool: Piscina) => pool.run(task, { name: 'ask' }) as Promise<Scanned<unknown> | Failure>;
      let scanned = task.scratchId ? 'too long' : await askIn(this.quick);
      if (scanned === 'too long') scanned = await askIn(this.bulk);
      if (scanned === 'being built') throw new TrafficBeingBuilt(undefined);
      if (typeof scanned === 'string') throw new ReadModelNotReady('The traffic could not be read');
      return scanned;
    };
    const scan = this.waiting.get(key) ?? this.limiter.run(task.pageId, run);
    this.waiting.set(key, scan);
    return scan.finally(() => this.waiting.get(key) === scan && this.waiting.delete(key)) as Promise<
      Scanned<Answer<Asked>>
    >;
  }
}

/** Started by its first task. */
const thread = (workerData: ThreadSettings, idleTimeout: number) =>
  new Piscina({
    filename: join(__dirname, 'scan-thread.js'),
    workerData,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout,
    // Otherwise an idle thread blocks, and its connections miss their heartbeats.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 + (2 * workerData.maxBytes) / 2 ** 20 },
  });
