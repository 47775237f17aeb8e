import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/request.generated';
import { Throttled } from './errors';
import type { RateLimit } from './rate-limit';

/** One point of a limit, under a key. */
export type Charge = [RateLimit, string];

export async function giveBackAll(charges: Charge[]): Promise<void> {
  await Promise.all(charges.map(([limit, key]) => limit.giveBack(key)));
}

/** Takes all or none. `advice` is added to a refusal. */
export async function takeAll(charges: Charge[], advice?: Message): Promise<void> {
  for (const [index, [limit, key]] of charges.entries()) {
    await limit.take(key).catch(async (error: unknown) => {
      await giveBackAll(charges.slice(0, index));
      throw error instanceof Throttled && advice
        ? new Throttled(msg.withAdvice({ reason: error.reason, advice }), error.retryAfterSeconds)
        : error;
    });
  }
}

export async function hasRoom(charges: Charge[]): Promise<boolean> {
  const refusals = await Promise.all(charges.map(([limit, key]) => limit.refusalFor(key)));
  return !refusals.some(Boolean);
}
