import { type Collection, MongoBulkWriteError } from 'mongodb';
import { blockIdOf } from '@domain/blocks/parts';
import type { EventLine } from '@domain/log/event-line';
import { FIRST_LANE } from '@domain/log/event-log';
import { categoryOf, pageIdOf, pageStream } from '@domain/log/streams';
import { msg } from '@domain/messages/report.generated';
import { changedItems } from '@domain/page/changed-items';
import { evolveStored, noPage } from '@domain/page/page';
import { Refusal } from '@domain/refusal';
import { clickIdsOf } from '@domain/traffic/clickable';
import { lineInvalid, parseEventLine } from '@domain/traffic/import-line';
import { erasuresIn } from '@projections/erasures';
import { withScratchGeneration } from '@projections/maintenance/scratch';
import type { Stores } from '@projections/runner/projection';
import { inBatches } from '@projections/support/batches';
import { isDuplicateKey } from '@projections/support/duplicate-key';
import { noteImport } from '../alert-states';
import { readLines } from './read-lines';

/** Keeps an append of the largest events under the log's size limit. */
const EVENTS_PER_APPEND = 100;

interface Staged extends EventLine {
  _id: string;
  line: number;
}

interface ImportWatch {
  signal?: AbortSignal;
  /** Called as each step begins. Returns the callback for its progress. */
  step: (name: string, total?: number) => (count: number) => void;
}

const refuseLine = (line: number, problem: Refusal['reason']) => lineInvalid(msg.lineInvalid({ line, problem }));

/**
 * Backfills traffic. The file is checked and staged in a scratch collection first, so memory stays flat,
 * and nothing is appended unless all of it is good. A rerun skips what an interrupted one had appended.
 */
export function importEvents({ db, log }: Stores, file: AsyncIterable<Buffer>, watch: ImportWatch) {
  const layout = { collections: { events: [{ key: { stream: 1, time: 1 } }] } };
  return withScratchGeneration(db, layout, async (scratch) => {
    const staged = scratch.collection<Staged>('events');
    const total = await stage(file, staged, { db, log }, watch);
    const streams = await staged.distinct('stream');

    const onCompared = watch.step('Comparing with the log');
    for (const lane of await log.lanes()) {
      for (const stream of streams) {
        for await (const present of inBatches(lane.read(stream))) {
          watch.signal?.throwIfAborted();
          await staged.deleteMany({ _id: { $in: present.map(({ id }) => `${stream} ${id}`) } });
          onCompared(present.length);
        }
      }
    }
    const foreign = await staged.findOne(
      { stream: { $in: streams.filter((stream) => categoryOf(stream) !== 'traffic') } },
      { sort: { line: 1 } },
    );
    if (foreign) throw refuseLine(foreign.line, msg.lineNotTraffic({ type: foreign.type }));

    const imported = await staged.countDocuments();
    const onImported = watch.step('Importing', imported);
    const lane = await log.openLane(FIRST_LANE);
    for (const stream of await staged.distinct('stream')) {
      await noteImport(db, pageIdOf(stream));
      // In order of time, which is the cheapest for the projector.
      for await (const batch of inBatches(staged.find({ stream }).sort('time').batchSize(2000), EVENTS_PER_APPEND)) {
        watch.signal?.throwIfAborted();
        const events = batch.map(({ _id, line, stream: _stream, version, actor, ...event }) => event);
        await lane.append(stream, events, 'any');
        onImported(events.length);
      }
    }
    return { imported, skipped: total - imported };
  });
}

async function stage(
  file: AsyncIterable<Buffer>,
  staged: Collection<Staged>,
  stores: Stores,
  watch: ImportWatch,
): Promise<number> {
  const onChecked = watch.step('Checking the file');
  // A little ahead, for the clock of the machine that wrote the file.
  const now = new Date(Date.now() + 60_000).toISOString();
  const pages = new Map<string, Set<string> | undefined>();
  let total = 0;

  async function check(text: string): Promise<EventLine> {
    // What a decoder leaves for bytes that it cannot read. An export writes a real one as an escape.
    if (text.includes('\uFFFD')) throw lineInvalid(msg.lineNotUtf8());
    const event = parseEventLine(text, now);
    const pageId = pageIdOf(event.stream);
    if (!pages.has(pageId)) pages.set(pageId, await linksEverOn(stores, pageId));
    const links = pages.get(pageId);
    if (!links) throw lineInvalid(msg.linePageUnknown({ pageId }));
    if (event.type === 'LinkClicked' && !isAmong(links, event.data.linkId as string)) {
      throw lineInvalid(msg.lineLinkUnknown({ linkId: event.data.linkId as string }));
    }
    return event;
  }

  for await (const lines of inBatches(readLines(file))) {
    watch.signal?.throwIfAborted();
    const events: Staged[] = [];
    for (const { number, text } of lines.filter((line) => line.text.trim() !== '')) {
      const event = await check(text.trim()).catch((error: unknown) => {
        throw error instanceof Refusal ? refuseLine(number, error.reason) : error;
      });
      // Another kind's data is never needed, and was not checked.
      const data = categoryOf(event.stream) === 'traffic' ? event.data : {};
      events.push({ ...event, data, _id: `${event.stream} ${event.id}`, line: number });
    }
    if (events.length > 0) await staged.insertMany(events, { ordered: false }).catch(allowRepeatedLines);
    total += events.length;
    onChecked(events.length);
  }
  return total;
}

function allowRepeatedLines(error: unknown): void {
  const onlyRepeats =
    error instanceof MongoBulkWriteError && [error.writeErrors].flat().every(({ code }) => code === error.code);
  if (!onlyRepeats || !isDuplicateKey(error)) throw error;
}

/** Undefined if there is no such page. */
async function linksEverOn({ db, log }: Stores, pageId: string): Promise<Set<string> | undefined> {
  if (await erasuresIn(db).findOne({ _id: pageId })) return undefined;
  const ids = new Set<string>();
  let page = noPage;
  for await (const event of log.read(pageStream(pageId))) {
    const before = page;
    page = evolveStored(page, event);
    const items = changedItems(before, page).map(({ is }) => is);
    for (const id of clickIdsOf(items)) ids.add(id);
    for (const item of items) if ('kind' in item && item.kind === 'feed') ids.add(anyItemOf(item.id));
  }
  return page.ownerId ? ids : undefined;
}

/** A feed's items are in no event. */
const isAmong = (ids: Set<string>, linkId: string) => ids.has(linkId) || ids.has(anyItemOf(blockIdOf(linkId)));
const anyItemOf = (feedId: string) => `${feedId}:*`;
