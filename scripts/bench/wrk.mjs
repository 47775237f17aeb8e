import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { fromRoot } from '../lib/run.mjs';

/**
 * Gives the successful answers a second. Any other answer fails the benchmark.
 * @param {string} url
 * @param {number} seconds
 * @param {string} script
 * @param {(string | number)[]} args
 */
export const wrk = (url, seconds, script, ...args) => wrkWith(64, url, seconds, script, ...args);

/** @type {(connections: number, ...rest: Parameters<typeof wrk>) => Promise<number>} */
export async function wrkWith(connections, url, seconds, script, ...args) {
  const options = [
    '-t1',
    `-c${connections}`,
    `-d${seconds}s`,
    '--timeout',
    '10s',
    '-s',
    fromRoot('scripts/bench', script),
  ];
  const { stdout } = await promisify(execFile)('wrk', [...options, url, '--', ...args.map(String)]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}
