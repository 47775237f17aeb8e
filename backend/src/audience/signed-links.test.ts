import { SignedLinks } from './signed-links';

afterEach(() => jest.useRealTimers());

test("a file's link works for seven days, and for nothing else", () => {
  jest.useFakeTimers();
  const links = new SignedLinks({ subscriber: 'secret' }, { publicUrl: '' });
  const token = links.toFile('songbook').replace('/list/file/', '');
  expect(links.valuesIn('picture', token)).toEqual([]);
  jest.advanceTimersByTime(7 * 86_400_000 - 1);
  expect(links.fileIn(token)).toBe('songbook');
  jest.advanceTimersByTime(1);
  expect(links.fileIn(token)).toBeUndefined();
});
