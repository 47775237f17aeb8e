import { notEnabled, switchedOff } from '@domain/assistant/capabilities';
import type { AssistantSettings, CapabilityId } from '@domain/assistant/settings';
import { admit, withOutcome, type UsageStats } from '@domain/assistant/usage';

export type Operation = CapabilityId | 'chat';

/** What the assistant remembers of one account, in one browser. */
export interface Memory {
  usage: UsageStats;
  answers: Record<string, { madeAt: number; answer: unknown }>;
}

export interface MemoryStore {
  read(): Memory;
  write(memory: Memory): void;
}

export interface AssistantRequest<Answer> {
  operation: Operation;
  /** Tells apart the requests of one operation. Without it, the answer is never cached. */
  cacheKey?: string;
  work: () => Answer | Promise<Answer>;
}

/** Puts one request through the settings: switches, cache, quota, rate limit and delay. */
export async function runRequest<Answer>(
  request: AssistantRequest<Answer>,
  settings: AssistantSettings,
  store: MemoryStore,
): Promise<Answer> {
  const start = Date.now();
  let succeeded = false;
  try {
    const answer = await answerTo(request, settings, store);
    succeeded = true;
    return answer;
  } finally {
    const memory = store.read();
    store.write({ ...memory, usage: withOutcome(memory.usage, request.operation, succeeded, Date.now() - start) });
  }
}

async function answerTo<Answer>(
  { operation, cacheKey, work }: AssistantRequest<Answer>,
  settings: AssistantSettings,
  store: MemoryStore,
): Promise<Answer> {
  if (!settings.enabled) throw notEnabled();
  if (operation !== 'chat' && !settings.capabilities[operation]) throw switchedOff(operation);

  const key = settings.cacheEnabled && cacheKey !== undefined && `${operation} ${cacheKey}`;
  const isFresh = ({ madeAt }: { madeAt: number }) => Date.now() - madeAt < settings.cacheMinutes * 60_000;
  const cached = key && store.read().answers[key];
  // Traffic and schedules change an answer without an edit, so a cached one is checked before it is given.
  if (cached && isFresh(cached) && JSON.stringify(await work()) === JSON.stringify(cached.answer))
    return cached.answer as Answer;

  const before = store.read();
  store.write({ ...before, usage: admit(before.usage, settings.requestsPerHour, Date.now()) });
  await new Promise((resolve) => setTimeout(resolve, settings.delayMs));
  const answer = await work();
  if (key) {
    const memory = store.read();
    const kept = Object.entries(memory.answers).filter(([, entry]) => isFresh(entry));
    store.write({ ...memory, answers: { ...Object.fromEntries(kept), [key]: { madeAt: Date.now(), answer } } });
  }
  return answer;
}
