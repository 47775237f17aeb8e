import { randomUUID } from 'node:crypto';
import { collect, newEvent } from '../support/events';
import { useDoubles } from '../support/eventstore/use-doubles';
import { eventually, times } from '../support/wait';

const { startCluster, openAt } = useDoubles();

const urlOf = (nodes) => `esdb://${nodes.map(({ port }) => `127.0.0.1:${port}`).join()}?tls=false`;

async function open(size, url = urlOf) {
  const nodes = await startCluster(size);
  return { nodes, log: await openAt(url(nodes)) };
}

describe('in a cluster', () => {
  test.each([
    ['a follower', (nodes) => nodes[1].url],
    ['every node, preferring a follower', (nodes) => `${urlOf(nodes)}&nodePreference=follower`],
  ])('an address of %s reads what was just written', async (_, url) => {
    const { nodes, log } = await open(2, url);
    nodes[1].isBehind = true;
    const { position } = await log.append('page-a', [newEvent()], 0);

    expect(await collect(log.read('page-a'))).toHaveLength(1);
    expect(log.compare(await log.head(), position)).toBeGreaterThanOrEqual(0);
    expect((await collect(log.follow('page', { after: null, until: position }))).flat()).toHaveLength(1);
  });

  const first = async (batches) => {
    for await (const batch of batches) return batch;
  };
  const calls = {
    read: async (log) => expect(await collect(log.read('page-a'))).toHaveLength(1),
    follow: async (log) => expect(await first(log.follow('page', { after: null }))).toHaveLength(1),
    append: (log) => Promise.all(times(20, (n) => log.append(`traffic-${n}`, [newEvent()], 'any'))),
    erase: (log) => log.erase('page-b'),
  };
  test.each([...Object.keys(calls).map((name) => [[name]]), [Object.keys(calls)]])(
    'after an election, %j goes to the new leader',
    async (names) => {
      const { nodes, log } = await open(2);
      const [former, elected] = nodes;
      elected.takeLead();
      former.isBehind = true;
      await (await openAt(elected.url)).append('page-a', [newEvent()], 0);

      await Promise.all(names.map((name) => calls[name](log)));
      await calls.read(log);
      expect(elected.store.all.filter(({ stream }) => stream.startsWith('traffic'))).toHaveLength(
        names.includes('append') ? 20 : 0,
      );
      expect(elected.store.tombstoned.has('page-b')).toBe(names.includes('erase'));
    },
  );
});

describe('a purge', () => {
  /** Gives a check that says which nodes still have the event on disk. */
  async function writeAndErase(log, nodes) {
    const [stream, event] = [`page-${randomUUID()}`, newEvent()];
    await log.append(stream, [event], 0);
    await log.erase(stream);
    return () => nodes.filter(({ store }) => store.all.some(({ id }) => id === event.id));
  }

  async function holdScavenge({ scavenger }) {
    scavenger.isSlow = true;
    scavenger.start();
    await eventually(() => expect(scavenger.unfinished).toBeDefined());
  }

  async function interrupt(node, result) {
    await holdScavenge(node);
    node.scavenger.end(result);
    node.scavenger.isSlow = false;
  }

  async function finishScavenge({ scavenger }) {
    scavenger.start();
    await eventually(() => expect(scavenger.isRunning).toBe(false));
  }

  test('on one node takes one scavenge, which erasures at the same time share', async () => {
    const { nodes, log } = await open(1);
    const holders = [await writeAndErase(log, nodes), await writeAndErase(log, nodes)];
    expect(holders.flatMap((holding) => holding())).toHaveLength(2);

    await Promise.all([log.purge(), log.purge()]);
    expect(holders.flatMap((holding) => holding())).toHaveLength(0);
    expect(nodes[0].scavenger.results).toEqual(['Success']);
  });

  const pasts = {
    'no scavenge': () => undefined,
    'a finished scavenge': (nodes) => finishScavenge(nodes[0]),
    'a stopped scavenge': (nodes) => interrupt(nodes[0], 'Stopped'),
    'a restart during a scavenge': (nodes) => interrupt(nodes.at(-1), 'Unknown'),
    'a failed scavenge, and a later point': async (nodes) => {
      await interrupt(nodes[0], 'Errored');
      await finishScavenge(nodes.at(-1));
      await finishScavenge(nodes.at(-1));
    },
    'a scavenge that is still running': (nodes) => holdScavenge(nodes.at(-1)),
  };
  describe.each([1, 3])('on %i node(s) leaves nothing on any disk', (size) => {
    test.each(Object.keys(pasts))('after %s', async (past) => {
      const { nodes, log } = await open(size);
      await pasts[past](nodes);
      const holding = await writeAndErase(log, nodes);
      for (const { scavenger } of nodes) {
        const start = scavenger.start.bind(scavenger);
        scavenger.start = () => (expect(nodes.some((node) => node.scavenger.isRunning)).toBe(false), start());
        scavenger.isSlow = false;
      }
      await log.purge();
      expect(holding()).toHaveLength(0);
    });
  });

  test('covers the nodes that discovery finds, with two processes at it', async () => {
    const discover = (nodes) => nodes[1].url.replace('esdb', 'kurrentdb+discover');
    const { nodes, log } = await open(3, discover);
    await interrupt(nodes[2], 'Stopped');
    await Promise.all(
      [log, await openAt(discover(nodes))].map(async (each) => {
        const holding = await writeAndErase(each, nodes);
        // The loser of a race for the point tries again, as an erasure does.
        await eventually(() => each.purge());
        expect(holding()).toHaveLength(0);
      }),
    );
  });

  test.each([
    ['is stopped', ({ node }) => node.scavenger.end('Stopped'), /did not finish a scavenge \(Stopped\)/],
    ['is lost to a restart', ({ node }) => node.scavenger.end('Unknown'), /did not finish a scavenge \(Unknown\)/],
    ['outlasts the log', ({ log }) => log.close(), /closed/],
  ])('fails, and does not hang, if the scavenge %s', async (_, happen, message) => {
    const { nodes, log } = await open(1);
    const [node] = nodes;
    node.scavenger.isSlow = true;
    const failing = expect(log.purge()).rejects.toThrow(message);
    await Promise.all([
      failing,
      eventually(() => expect(node.scavenger.unfinished).toBeDefined()).then(() => happen({ node, log })),
    ]);
  });

  test('says why a node refused it', async () => {
    const { nodes, log } = await open(1);
    nodes[0].allowsScavenge = false;
    await expect(log.purge()).rejects.toThrow(/401.*not authorized/);
  });
});
