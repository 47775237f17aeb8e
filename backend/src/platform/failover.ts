import { setTimeout } from 'node:timers/promises';
import { MongoSystemError } from 'mongodb';
import { isDatabaseAway } from './database';
import type { Logger } from './logger';
import { OperatorError } from './operator-error';

const FAILOVER_WITHIN_MS = 60_000;

/** For a step of starting up, which must be safe to repeat. Without this, an election would end the process. */
export async function waitOutFailover<T>(logger: Logger, step: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + FAILOVER_WITHIN_MS; ; await setTimeout(500)) {
    try {
      return await step();
    } catch (error) {
      if (!isFailover(error) || Date.now() > deadline) throw error;
      logger.warn('MongoDB has no primary that takes writes. Trying again');
    }
  }
}

function isFailover(error: unknown): boolean {
  if (!(error instanceof OperatorError)) return isDatabaseAway(error);
  const { cause } = error;
  if (!(cause instanceof MongoSystemError)) return isDatabaseAway(cause);
  // Connecting found no primary. Unless a secondary answers, the address may simply be wrong.
  return [...(cause.reason?.servers.values() ?? [])].some(({ type }) => type === 'RSSecondary');
}
