import { setImmediate, setTimeout } from 'node:timers/promises';
import { RightOfWay } from './right-of-way';

// Time stands still until a test moves it, so that a busy machine cannot use up a wait.
let now = 0;
beforeEach(() => void jest.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => jest.restoreAllMocks());

const ago = (ms) => new Date(Date.now() - ms);

describe('tracking reports', () => {
  test('go straight ahead of a batch that is on time', async () => {
    const way = new RightOfWay();
    expect(way.forReport()).toBeUndefined();
    await way.duringBatch(ago(0), async () => expect(way.forReport()).toBeUndefined());
  });

  test('wait together behind a late batch, but not until it ends', async () => {
    const way = new RightOfWay();
    await way.duringBatch(ago(3_600_000), async () => {
      const hold = way.forReport();
      expect(hold).toBeDefined();
      expect(way.forReport()).toBe(hold);
      await hold;
    });
    expect(way.forReport()).toBeUndefined();
  });

  test('let an edit finish first, unless it takes long', async () => {
    const way = new RightOfWay();
    const finished = [];
    await Promise.all([
      way.duringEdit(() => setTimeout(20)).then(() => finished.push('edit')),
      Promise.resolve(way.forReport()).then(() => finished.push('report')),
    ]);
    expect(finished).toEqual(['edit', 'report']);

    void way.duringEdit(() => new Promise(() => undefined));
    const hold = way.forReport();
    now += 100;
    await expect(hold).resolves.toBeUndefined();
  });

  test('are not held once a late batch has failed', async () => {
    const way = new RightOfWay();
    await expect(way.duringBatch(ago(5000), () => Promise.reject(new Error('no primary')))).rejects.toThrow();
    expect(way.forReport()).toBeUndefined();
  });
});

describe('a batch', () => {
  test('lets an edit finish first', async () => {
    const way = new RightOfWay();
    const finished = [];
    await Promise.all([
      way.duringEdit(() => setTimeout(20)).then(() => finished.push('edit')),
      way
        .forBatch()()
        .then(() => finished.push('batch')),
    ]);
    expect(finished).toEqual(['edit', 'batch']);
  });

  test('goes on while an edit never ends', async () => {
    const way = new RightOfWay();
    void way.duringEdit(() => new Promise(() => undefined));
    const step = way.forBatch()();
    await setImmediate();
    now += 400;
    await expect(step).resolves.toBeUndefined();
  });
});
