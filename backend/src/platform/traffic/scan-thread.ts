// Runs in a worker thread, so that a long scan holds up no request.
import { constants, getPriority, setPriority } from 'node:os';
import type { Db } from 'mongodb';
import { Piscina } from 'piscina';
import { ReadModelNotReady } from '@projections/runner/checkpoint';
import type { EventSelection } from '@projections/traffic/scan/parquet';
import { type Scanned, Scanner, type ScanTask, TooLong } from '@projections/traffic/scan/scanner';
import { settle } from '@projections/traffic/settled/settle';
import { TrafficBeingBuilt, trafficSource } from '@projections/traffic/traffic-source';
import { connectDatabase, isDatabaseAway } from '../database';
import { OperatorError } from '../operator-error';

export interface ThreadSettings {
  databaseUrl: string;
  maxBytes: number;
  isQuick: boolean;
}

export type Failure = 'too long' | 'being built' | 'away';

export interface ExportTask {
  pageId: string;
  selection: EventSelection;
  output: WritableStream<Uint8Array>;
}

// Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const { databaseUrl, ...options } = Piscina.workerData as ThreadSettings;
const { maxBytes } = options;
let opened: { db: Db; scanner: Scanner } | undefined;

async function open() {
  const db = opened?.db ?? (await connectDatabase(databaseUrl));
  return (opened ??= { db, scanner: new Scanner(db, options) });
}

/** An error loses its class between threads, so those that the caller acts on are told by name. */
export async function ask(task: ScanTask): Promise<Scanned<unknown> | Failure> {
  try {
    return await (await open()).scanner.ask(task);
  } catch (error) {
    if (error instanceof TooLong) return 'too long';
    if (error instanceof TrafficBeingBuilt) return 'being built';
    if (error instanceof OperatorError || error instanceof ReadModelNotReady || isDatabaseAway(error)) return 'away';
    throw error;
  }
}

export async function settlePage({ pageId, before }: { pageId: string; before: number }): Promise<void> {
  const { generation } = await trafficSource((await open()).db);
  await settle(generation, pageId, { before, maxBytes });
}

export async function exportParquet({ pageId, selection, output }: ExportTask): Promise<void> {
  const { writeParquet } = await import('@projections/traffic/scan/parquet');
  const writer = output.getWriter();
  await writeParquet({ db: (await open()).db, maxBytes }, pageId, selection, (bytes) => writer.write(bytes));
  await writer.close();
}
