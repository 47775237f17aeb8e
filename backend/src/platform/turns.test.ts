import { Turns } from './turns';

afterEach(() => jest.restoreAllMocks());

test('a page with a long line does not keep another waiting behind all of it', async () => {
  const turns = new Turns({ inAll: 1, forOnePage: 1 });
  const order = [];
  await Promise.all([...'aaaab'].map((page) => turns.run(page, async () => order.push(page))));
  expect(order.join('')).toBe('abaaa');
});

test('no more run at once than allowed, and a failure gives its turn back', async () => {
  const turns = new Turns({ inAll: 3, forOnePage: 2 });
  let [running, most] = [0, 0];
  const task = async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error('failed');
  };
  await Promise.allSettled([...'aaaaa'].map((page) => turns.run(page, task)));
  expect(most).toBe(2);
  await Promise.allSettled([...'aaabbbccc'].map((page) => turns.run(page, task)));
  expect(most).toBe(3);
});

test('work that has waited over a minute is refused as busy', async () => {
  const turns = new Turns({ inAll: 1, forOnePage: 1 });
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  void turns.run('a', async () => void clock.mockReturnValue(60_001));
  await expect(turns.run('b', async () => 'ran')).rejects.toMatchObject({ kind: 'unavailable', code: 'busy' });
  expect(await turns.run('b', async () => 'ran')).toBe('ran');
});
