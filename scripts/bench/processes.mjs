import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** @type {(pid: number | undefined, field: string) => number} Outside Linux, every field is what it holds now. */
function megabytes(pid, field) {
  if (process.platform !== 'linux') return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1000;
  const [, kilobytes = 0] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kilobytes) * 1024) / 1e6;
}

/** @type {(pid: number | undefined) => number} In MB. */
export const memoryOf = (pid) => megabytes(pid, 'VmRSS');

/** @type {(pid: number | undefined) => number} The most that a running process has held, in MB. */
export const peakMemory = (pid) => megabytes(pid, 'VmHWM');

/**
 * The processor time that a process has used, in ms. It is known only on Linux.
 * @param {number | undefined} pid
 */
export function cpuTimeOf(pid) {
  if (process.platform !== 'linux') return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ').slice(11);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}
