import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import { join } from 'node:path';
import { pause } from '@projections/support/pause';
import { sumMetricsForWorkers } from '../operator/metrics/of-all-workers';
import type { Logger } from '../platform/logger';
import { OperatorError } from '../platform/operator-error';

const RESTART_AFTER_MS = 1000;

/** Runs the server in several processes on one port, and replaces any that dies. Gives the function that stops them. */
export async function startWorkers(count: number, logger: Logger): Promise<() => Promise<void>> {
  cluster.setupPrimary({ exec: join(__dirname, '../main.js') });
  sumMetricsForWorkers();
  const stopping = new AbortController();
  const first = Array.from({ length: count }, () => cluster.fork());

  async function keepRunning(worker: Worker): Promise<void> {
    const [code, signal] = (await once(worker, 'exit')) as [number | null, string | null];
    await pause(RESTART_AFTER_MS, stopping.signal);
    if (stopping.signal.aborted) return;
    logger.warn(`A worker ended with ${signal ?? `code ${code}`}, and is started again`);
    return keepRunning(cluster.fork());
  }
  const running = first.map(keepRunning);
  async function stop(): Promise<void> {
    stopping.abort();
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill();
    await Promise.all(running);
  }

  const starts = first.map(
    (worker) => new Promise((resolve) => worker.once('listening', resolve).once('exit', resolve)),
  );
  await Promise.all(starts);
  if (!first.some((worker) => worker.isDead())) return stop;
  await stop();
  throw new OperatorError('A worker could not start. Its reason is above.');
}
