// An agency with 500 pages: a promotion on 200 of them, the overview, and a colleague who joins and is removed.
import { setTimeout } from 'node:timers/promises';
import { figure, median, percentile, result, timeOf } from './figures.mjs';
import { fetchPage } from './visitor.mjs';

const [PAGES, PROMOTED] = [500, 200];

/** @param {import('./site.mjs').Site} site One with a published first page. */
export async function benchAgency(site) {
  const { pageId: first } = await site.api('GET', 'auth/user');
  const { id } = await site.api('POST', 'workspaces', { name: 'Agency' });
  /** @type {string[]} */
  const pageIds = [];
  for (let n = 1; n < PAGES; n++)
    pageIds.push(
      (await site.api('POST', 'pages', { username: `artist${n}`, displayName: `Artist ${n}`, copyFrom: first })).id,
    );
  for (const pageId of [first, ...pageIds]) await site.api('POST', `workspaces/${id}/pages`, { pageId });

  /** @param {() => Promise<unknown>} work */
  async function whileVisited(work) {
    const waits = [];
    const done = new AbortController();
    const timing = timeOf(work).finally(() => done.abort());
    for (; !done.signal.aborted; await setTimeout(5))
      waits.push(await timeOf(() => fetchPage(`${site.url}/u/creator`)));
    return { ms: await timing, median: median(waits), p99: percentile(waits, 0.99) };
  }

  const idle = await whileVisited(() => setTimeout(5000));
  const blocks = [{ kind: 'link', title: 'Festival', url: 'https://festival.example' }];
  const busy = await whileVisited(async () => {
    await site.api('POST', 'promotions', { name: 'Festival', pageIds: pageIds.slice(0, PROMOTED), blocks });
    const shown = () => site.stores.db.collection('placements').countDocuments({ shownFrom: { $exists: true } });
    while ((await shown()) < PROMOTED) await setTimeout(100);
  });
  result('A promotion on 200 pages, s', busy.ms / 1000, { most: 30 });
  const waits = `${figure(busy.median)} and ${figure(idle.median)} ms; p99 ${figure(busy.p99)} and ${figure(idle.p99)}`;
  result("… a page's median wait, × idle", busy.median / idle.median, { most: 2 }, waits);

  const listMs = await timeOf(() => site.api('GET', 'pages'));
  result(
    'The overview of 500 pages, s',
    (await timeOf(() => site.api('GET', 'pages/overview'))) / 1000,
    {},
    `their list: ${figure(listMs)} ms`,
  );

  const { token } = await site.api('POST', `workspaces/${id}/invitations`, { role: 'owner' });
  const { user } = await site.api('POST', 'auth/join', {
    token,
    email: 'colleague@example.com',
    password: 'benchmark',
  });
  const removalMs = await timeOf(() => site.api('DELETE', `workspaces/${id}/members/${user.id}`));
  result('… removing a colleague from all of them, s', removalMs / 1000, {});
}
