import { eventually } from './wait';

/** Starts `work` and, once `isUnderWay` passes, moves its timers on by `ms` instead of waiting for them. */
export async function skipAhead(ms, work, isUnderWay = () => undefined) {
  jest.useFakeTimers({
    advanceTimers: true,
    doNotFake: ['Date', 'hrtime', 'nextTick', 'queueMicrotask', 'setImmediate'],
  });
  try {
    const skip = eventually(isUnderWay);
    return (await Promise.all([work(), skip.then(() => jest.advanceTimersByTime(ms))]))[0];
  } finally {
    jest.useRealTimers();
  }
}
