// Runs in a worker thread, so that a long scan holds up no request.
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Piscina } from 'piscina';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import type { EventSelection } from '@projections/traffic/scan/parquet';
import { Scanner } from '@projections/traffic/scan/scanner';
import type { Question } from '@projections/traffic/tallies/questions';
import { connectDatabase, isDatabaseAway } from '../database';
import { OperatorError } from '../operator-error';

export interface ThreadSettings {
  databaseUrl: string;
  maxBytes: number;
  keepsTables: boolean;
}

export interface ScanTask {
  pageId: string;
  question: Question;
  scratchId?: string;
}

export interface ExportTask {
  pageId: string;
  selection: EventSelection;
  output: WritableStream<Uint8Array>;
}

// Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// V8 frees a dropped history only some time after the next one has grown to the same size.
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

const { databaseUrl, ...memory } = Piscina.workerData as ThreadSettings;
let scanner: Scanner | undefined;

async function openScanner(): Promise<Scanner> {
  return (scanner ??= new Scanner(await connectDatabase(databaseUrl), { ...memory, collectGarbage }));
}

/** An error loses its class between threads, so an outage is told by giving nothing. */
export async function ask({ pageId, question, scratchId }: ScanTask) {
  try {
    return await (await openScanner()).ask(pageId, question, scratchId);
  } catch (error) {
    if (error instanceof OperatorError || error instanceof ReadModelNotReady || isDatabaseAway(error)) return undefined;
    throw error;
  }
}

export async function exportParquet({ pageId, selection, output }: ExportTask): Promise<void> {
  const { writeParquet } = await import('@projections/traffic/scan/parquet');
  const writer = output.getWriter();
  await writeParquet(await openScanner(), pageId, selection, (bytes) => writer.write(bytes));
  await writer.close();
}
