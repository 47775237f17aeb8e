/** @jest-environment jsdom */
import { createOutbox } from './outbox';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['a minute', '60', true],
  ['the rest of the day', '40000', false],
])('a report that is refused for %s', async (_wait, seconds, isSentAgain) => {
  const headers = new Map([
    ['content-type', 'application/json'],
    ['retry-after', seconds],
  ]);
  const fetch = jest.fn().mockResolvedValue({ status: 429, headers });
  Object.assign(globalThis, { fetch });
  createOutbox('/api/track', () => undefined)({ id: 'one', pageId: 'mira', type: 'view' });
  await jest.advanceTimersByTimeAsync(60_000);
  expect(fetch.mock.calls.length > 1).toBe(isSentAgain);
});
