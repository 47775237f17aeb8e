import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Client, newAccount, publishedPage } from '../support/client';
import { mongodPid, useEmbedded, withEmbedded } from '../support/embedded';
import { eventually, times } from '../support/wait';

const embedded = useEmbedded();

/** Views, new links and registrations, each remembered with whether it was acknowledged. */
function startLoad(server, { owner, visitor, pageId }) {
  const sent = { views: [], links: [], accounts: [] };
  const statuses = new Set();
  let isRunning = true;
  const loop = async (kind, make, send, restMs) => {
    while (isRunning && sent[kind].length < (kind === 'views' ? 20_000 : 400)) {
      const item = { body: make(), isAcknowledged: false };
      sent[kind].push(item);
      const response = await send(item.body).catch(() => undefined);
      if (response) statuses.add(response.status);
      item.isAcknowledged = response?.status < 300;
      await setTimeout(item.isAcknowledged ? restMs : 100);
    }
  };
  const newLink = () => ({ id: randomUUID(), title: 'Link', url: 'example.com' });
  const loops = [
    ...times(12, () =>
      loop(
        'views',
        () => ({ id: randomUUID() }),
        (body) => visitor.track(pageId, body),
        0,
      ),
    ),
    ...times(2, () => loop('links', newLink, (body) => owner.post('/api/links', body), 20)),
    loop('accounts', newAccount, (body) => new Client(server).post('/api/auth/register', body), 20),
  ];
  const acknowledged = (kind) => sent[kind].filter((item) => item.isAcknowledged).map((item) => item.body);
  return {
    sent,
    statuses,
    acknowledged,
    async progress() {
      const before = { views: acknowledged('views').length, links: acknowledged('links').length };
      await eventually(() => {
        expect(acknowledged('views').length).toBeGreaterThan(before.views + 150);
        expect(acknowledged('links').length).toBeGreaterThan(before.links + 2);
      }, 60_000);
    },
    stop: () => ((isRunning = false), Promise.all(loops)),
  };
}

test('kill -9 of the server, of mongod and of both loses nothing and counts nothing twice', async () => {
  const server = await embedded.start();
  const page = await publishedPage(server);
  const { owner, visitor, pageId } = page;
  const load = startLoad(server, page);

  try {
    await load.progress();
    const survivor = await mongodPid(server);
    await server.stop('SIGKILL');
    await server.start();
    expect(await mongodPid(server)).toBe(survivor);

    await load.progress();
    process.kill(survivor, 'SIGKILL');
    await load.progress();
    const revived = await mongodPid(server);
    expect(revived).not.toBe(survivor);

    const killed = server.stop('SIGKILL');
    process.kill(revived, 'SIGKILL');
    await killed;
    await server.start();
    await load.progress();
  } finally {
    await load.stop();
  }
  expect([...load.statuses].filter((status) => ![201, 204, 503].includes(status))).toEqual([]);

  const logged = await withEmbedded(server, (db) =>
    db
      .collection('log.commits')
      .find({ stream: `traffic-${pageId}` })
      .map(({ events }) => events[0].data.trackerId)
      .toArray(),
  );
  const loggedIds = new Set(logged);
  expect(loggedIds.size).toBe(logged.length);
  expect(load.acknowledged('views').filter(({ id }) => !loggedIds.has(id))).toEqual([]);
  expect((await owner.stats()).totalViews).toBe(logged.length);
  const linkIds = (await owner.page()).links.map(({ id }) => id);
  expect(linkIds).toEqual(expect.arrayContaining(load.acknowledged('links').map(({ id }) => id)));

  // Resending what went unanswered completes the history without doubling any of it.
  const unanswered = (kind) => load.sent[kind].filter((item) => !item.isAcknowledged).map((item) => item.body);
  expect(unanswered('views').length).toBeGreaterThan(0);
  await Promise.all(unanswered('views').map((body) => visitor.track(pageId, body)));
  for (const body of unanswered('links')) await owner.addLink(body);
  expect((await owner.stats()).totalViews).toBe(load.sent.views.length);
  expect((await owner.page()).links).toHaveLength(load.sent.links.length + 1);

  // No username is stuck: it either belongs to a working account, or is free.
  for (const { body: account, isAcknowledged } of load.sent.accounts) {
    const { email, password, username } = account;
    let answer = await new Client(server).post('/api/auth/login', { email, password });
    if (answer.status === 401 && !isAcknowledged) answer = await new Client(server).post('/api/auth/register', account);
    expect(answer.body.user?.username).toBe(username);
  }
}, 240_000);
