import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { addAbortSignal } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ifGiven } from '@domain/changes';
import { msg } from '@domain/messages/report.generated';
import { PAGE_SCHEMA_VERSIONS } from '@domain/page/stored-events';
import { FORMER_TYPES } from '@domain/page/upcast';
import { invalid } from '@domain/refusal';
import { TRAFFIC_SCHEMA_VERSIONS } from '@domain/traffic/events';
import { exportEvents } from '../analytics/events/export-events';
import { importEvents } from '../analytics/events/import-events';
import { parseMoment } from '../analytics/parse-moment';
import { writeWhole } from '../platform/write-whole';
import { eventCount, findPageId } from './arguments';
import type { CommandContext, Outcome } from './command';
import { counted } from './output';

const TYPES = [...Object.keys({ ...PAGE_SCHEMA_VERSIONS, ...TRAFFIC_SCHEMA_VERSIONS }), ...FORMER_TYPES];

export interface ExportOptions {
  page?: string;
  type?: string[];
  from?: string;
  to?: string;
  output?: string;
}

export async function exportTo(context: CommandContext, options: ExportOptions): Promise<Outcome> {
  const { signal } = context;
  const pageId = await ifGiven(options.page, (username) => findPageId(context, username));
  const filter = {
    pageId,
    types: options.type?.flatMap((list) => list.split(',')).map(parseType),
    from: ifGiven(options.from, (text) => parseMoment(text, '--from', { dateMeans: 'start' })),
    to: ifGiven(options.to, (text) => parseMoment(text, '--to', { dateMeans: 'end' })),
  };
  // A bar would draw over events that go to the same terminal.
  const isQuiet = !options.output && process.stdout.isTTY;
  const onEvents = isQuiet ? undefined : context.progress.step('Exporting', await eventCount(context, pageId));

  let exported = 0;
  const lines = exportEvents(context, filter, { signal, onEvents, onWritten: (count) => (exported += count) });
  await (options.output
    ? writeWhole(options.output, lines)
    : pipeline(lines, process.stdout, { end: false }).catch(allowClosedPipe));
  return { text: `Exported ${counted(exported, 'event')}.`, json: { exported }, toStderr: !options.output };
}

export async function importFrom(context: CommandContext, path: string): Promise<Outcome> {
  if (path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory() !== false) {
    throw invalid('file_invalid', msg.fileMissing({ path }));
  }
  const { signal, progress } = context;
  const open = () => addAbortSignal(signal, path === '-' ? process.stdin : createReadStream(path));
  // Opened only when it is read, so that an error has a listener.
  const file = { [Symbol.asyncIterator]: () => open()[Symbol.asyncIterator]() };
  const { imported, skipped } = await importEvents(context, file, { signal, step: progress.step });
  const text = `Imported ${counted(imported, 'event')}, and skipped ${skipped.toLocaleString('en')} already present.`;
  return { text, json: { imported, skipped } };
}

function parseType(name: string): string {
  const type = TYPES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (!type) throw invalid('type_unknown', msg.eventTypeUnknown({ name, types: TYPES.join(', ') }));
  return type;
}

/** As when the output goes to `head`. */
function allowClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
