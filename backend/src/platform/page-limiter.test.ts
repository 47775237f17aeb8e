import { PageLimiter } from './page-limiter';

afterEach(() => jest.restoreAllMocks());

test('a page with a long line does not keep another waiting behind all of it', async () => {
  const limiter = new PageLimiter({ total: 1, perPage: 1 });
  const order = [];
  await Promise.all([...'aaaab'].map((page) => limiter.run(page, async () => order.push(page))));
  expect(order.join('')).toBe('abaaa');
});

test('no more run at once than allowed, and a failure gives its turn back', async () => {
  const limiter = new PageLimiter({ total: 3, perPage: 2 });
  let [running, most] = [0, 0];
  const task = async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error('failed');
  };
  await Promise.allSettled([...'aaaaa'].map((page) => limiter.run(page, task)));
  expect(most).toBe(2);
  await Promise.allSettled([...'aaabbbccc'].map((page) => limiter.run(page, task)));
  expect(most).toBe(3);
});

test('work that has waited over a minute is refused as busy', async () => {
  const limiter = new PageLimiter({ total: 1, perPage: 1 });
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  void limiter.run('a', async () => void clock.mockReturnValue(60_001));
  await expect(limiter.run('b', async () => 'ran')).rejects.toMatchObject({ kind: 'unavailable', code: 'busy' });
  expect(await limiter.run('b', async () => 'ran')).toBe('ran');
});
