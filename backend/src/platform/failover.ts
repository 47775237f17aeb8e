import { setTimeout } from 'node:timers/promises';
import { isDatabaseAway, isElecting } from './database';
import type { Logger } from './logger';

const FAILOVER_WITHIN_MS = 60_000;

/** For a step of starting up, which must be safe to repeat. Without this, an election would end the process. */
export async function waitOutFailover<T>(logger: Logger, step: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + FAILOVER_WITHIN_MS; ; await setTimeout(500)) {
    try {
      return await step();
    } catch (error) {
      if (!(isElecting(error) || isDatabaseAway(error)) || Date.now() > deadline) throw error;
      logger.warn('MongoDB has no primary that takes writes. Trying again');
    }
  }
}
