import { assistantWith } from '@domain/assistant/settings';
import { runRequest } from './assistant-engine';
import { emptyMemory } from './stored-memory';

const MINUTE = 60_000;
let memory, made;
const store = { read: () => memory, write: (next) => (memory = next) };

function ask(changes = {}, request = {}) {
  const answer = runRequest(
    { operation: 'bio_generation', work: () => ++made, ...request },
    assistantWith({ delayMs: 0, ...changes }),
    store,
  );
  jest.advanceTimersByTime(0);
  return answer;
}

beforeEach(() => {
  jest.useFakeTimers();
  memory = emptyMemory();
  made = 0;
});

test('an answer takes the delay, which the average reports', async () => {
  const answer = ask({ delayMs: 1000 });
  await jest.advanceTimersByTimeAsync(999);
  expect(made).toBe(0);
  await jest.advanceTimersByTimeAsync(1);
  expect([await answer, memory.usage.averageResponseTime]).toEqual([1, 1000]);
});

test('a cached answer uses no quota while it is fresh, and is never given once it is untrue', async () => {
  const cached = async (source, changes = {}) => {
    const answer = ask(changes, { cacheKey: '', work: () => source });
    await jest.advanceTimersByTimeAsync(0);
    return [await answer, memory.usage.quotaUsed];
  };
  expect(await cached('Google')).toEqual(['Google', 1]);
  expect(await cached('Google')).toEqual(['Google', 1]);
  expect(await cached('Google', { cacheEnabled: false })).toEqual(['Google', 2]);
  expect(await cached('TikTok')).toEqual(['TikTok', 3]);
  jest.advanceTimersByTime(5 * MINUTE);
  expect(await cached('TikTok', { cacheMinutes: 6 })).toEqual(['TikTok', 3]);
  expect(await cached('TikTok')).toEqual(['TikTok', 4]);
});

test('the rate limit covers a sliding hour', async () => {
  await ask();
  jest.advanceTimersByTime(20 * MINUTE);
  await ask();
  await expect(ask({ requestsPerHour: 2 })).rejects.toThrow('limit of 2 requests per hour. Try again in 40 minutes.');
  jest.advanceTimersByTime(40 * MINUTE);
  expect(await ask({ requestsPerHour: 2 })).toBe(3);
  expect(memory.usage).toMatchObject({
    totalRequests: 4,
    successfulRequests: 3,
    failedRequests: 1,
    requestsByType: { bio_generation: 4 },
  });
});

test('the quota is 100, and starts again after 24 hours', async () => {
  for (let count = 0; count < 100; count++) await ask();
  await expect(ask({ requestsPerHour: 1000 })).rejects.toThrow('used up. It resets in 24 hours.');
  jest.advanceTimersByTime(24 * 60 * MINUTE);
  expect([await ask(), memory.usage.quotaUsed]).toEqual([101, 1]);
});

test('what is switched off is refused', async () => {
  await expect(ask({ enabled: false })).rejects.toThrow('MCP is not enabled');
  await expect(ask({}, { operation: 'voice_control' })).rejects.toThrow('Voice Control is switched off');
  expect(made).toBe(0);
});
