// A thread of its own, so that sending large files does not delay what it times.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { timeOf } from './figures.mjs';
import { fetchPage } from './visitor.mjs';

const { url, pid } = /** @type {{ url: string, pid: number }} */ (workerData);
let worst = { megabytes: 0, waitMs: 0, busyMs: 0 };

/** @param {string} path */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

function residentMegabytes() {
  const children = readProc(`${pid}/task/${pid}/children`)
    .split(' ')
    .filter(Boolean)
    // Between fork and exec, a child shows the server's own pages a second time.
    .filter((child) => readProc(`${child}/cmdline`) !== readProc(`${pid}/cmdline`));
  const kilobytes = [pid, ...children].map((id) => Number(/VmRSS:\s*(\d+)/.exec(readProc(`${id}/status`))?.[1] ?? 0));
  return (kilobytes.reduce((sum, value) => sum + value) * 1024) / 1e6;
}

/** How long the server's main thread has run. Unlike a wait, it does not grow when other programs take the cores. */
const runMs = () => Number(readProc(`${pid}/task/${pid}/schedstat`).split(' ')[0]) / 1e6;

setInterval(() => (worst.megabytes = Math.max(worst.megabytes, residentMegabytes())), 5);
parentPort?.on('message', () => {
  parentPort?.postMessage(worst);
  worst = { megabytes: 0, waitMs: 0, busyMs: 0 };
});
for (;;) {
  const ranBefore = runMs();
  const waitMs = await timeOf(() => fetchPage(url)).catch(() => Infinity);
  worst.waitMs = Math.max(worst.waitMs, waitMs);
  worst.busyMs = Math.max(worst.busyMs, runMs() - ranBefore);
  await setTimeout(5);
}
