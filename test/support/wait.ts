import { setTimeout } from 'node:timers/promises';

/** Retries until `check` stops throwing, and fails with its last error. */
export async function eventually(check, timeoutMs = 20_000, longestRestMs = 100) {
  const deadline = Date.now() + timeoutMs;
  for (let restMs = 10; ; restMs = Math.min(1.5 * restMs, longestRestMs)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(restMs);
    }
  }
}

/** For catching a process in the middle of its work. */
export const asSoonAs = (check) => eventually(check, 50_000, 10);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
