import { throttlePerKey } from './throttle';

test('a burst runs at once and once more at the end, without holding up other keys', () => {
  jest.useFakeTimers();
  const runs = [];
  const call = throttlePerKey(1000, (key) => runs.push(key));

  ['a', 'a', 'b', 'a'].forEach(call);
  expect(runs).toEqual(['a', 'b']);
  jest.advanceTimersByTime(999);
  expect(runs).toEqual(['a', 'b']);
  jest.advanceTimersByTime(5000);
  expect(runs).toEqual(['a', 'b', 'a']);
  call('a');
  expect(runs).toEqual(['a', 'b', 'a', 'a']);
});
