import { parse } from 'csv-parse/sync';
import { pageTargets } from '@domain/page/targets';
import { Client, publishedPage } from '../support/client';
import { noonZone } from '../support/noon-zone';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useSharedServer();

async function newPage() {
  const page = await publishedPage(server, { timeZone: noonZone() });
  async function click(count, linkId, facts = {}) {
    const { version: pageVersion } = await page.owner.page();
    const event = () => trafficEvent(Date.now(), { type: 'LinkClicked', linkId, pageVersion, ...facts });
    await addTraffic(server, page.pageId, times(count, event));
  }
  async function shared(query) {
    const { url } = await page.owner.must('POST', '/api/analytics/shares', query);
    return page.visitor.must('POST', '/api/analytics/shares/open', { token: url.split('#token=')[1] });
  }
  return { ...page, click, shared };
}

const pairs = (rows) => rows.map(({ title, clicks }) => `${title} ${clicks}`);

async function testTwoTitles() {
  const page = await newPage();
  const { id } = await page.owner.addLink({ title: 'Shop' });
  const { test } = await page.owner.must('POST', '/api/ab-tests', { blockId: id, aspect: 'title', b: 'New prints' });
  await page.click(20, id, { variant: 'a' });
  await page.click(88, id, { variant: 'b' });
  await page.click(3, id);
  return { ...page, id, end: (keep) => page.owner.must('POST', `/api/ab-tests/${test.id}/end`, { keep }) };
}

test("a test's clicks stay with the title that each saw, also after its winner is adopted", async () => {
  const { owner, id, click, shared, end } = await testTwoTitles();
  const editions = async () =>
    (await owner.stats('?range=today')).editions.map(({ variant, links }) => [variant, ...pairs(links)]);
  const sides = [
    ['a', 'Shop 23'],
    ['b', 'New prints 88'],
  ];
  expect(await editions()).toEqual(sides);

  await end('b');
  const [link] = (await owner.stats()).topLinks;
  expect(link).toMatchObject({ title: 'New prints', clicks: 111, history: [{}, { variant: 'b' }] });
  expect(pairs(link.history)).toEqual(['Shop 23', 'New prints 88']);
  expect((await shared({})).report.topLinks).toEqual([link]);
  const [, row] = parse((await owner.get('/api/analytics/export?table=topLinks')).bytes, { bom: true });
  expect(row[0]).toBe('Shop / New prints');
  expect(row.at(-1)).toMatch(/: Shop \(.*\), 23; .* in variant B: New prints \(.*\), 88$/);

  await click(5, id);
  expect(await editions()).toEqual([...sides, [undefined, 'New prints 5']]);
  expect(pairs((await owner.stats()).topLinks[0].history)).toEqual(['Shop 23', 'New prints 88', 'New prints 5']);
});

test("a title that lost its test gets no clicks from a later test's variant B", async () => {
  const { owner, id, link, click, end } = await testTwoTitles();
  await end('a');
  await owner.must('POST', '/api/ab-tests', { blockId: link.id, aspect: 'position', b: 2 });
  await click(2, id, { variant: 'b' });
  const { topLinks, editions } = await owner.stats('?range=today');
  expect([topLinks[0].title, ...pairs(topLinks[0].history)]).toEqual(['Shop', 'Shop 25', 'New prints 88']);
  expect(editions.map(({ links }) => pairs(links))).toEqual([['Shop 23'], ['New prints 88'], [], ['Shop 2']]);
});

test("each link in a text has its own clicks, and those counted under the text's id are still reported", async () => {
  const { owner, visitor, pageId } = await newPage();
  const text = 'See [my videos](https://videos.example/) or [the shop](https://shop.example/)';
  await owner.must('POST', '/api/blocks', { id: 'intro', kind: 'text', text });
  const [, , shop] = pageTargets(await owner.page(), Date.now());
  for (const linkId of [shop.id, shop.id, 'intro'])
    expect((await visitor.track(pageId, { type: 'click', linkId })).status).toBe(204);

  expect((await owner.stats()).topLinks).toMatchObject([
    { title: 'the shop', url: 'https://shop.example/', clicks: 2, isDeleted: false },
    { title: 'See my videos or the shop', clicks: 1, isDeleted: false },
  ]);
  expect((await owner.stats('?linkId=intro')).totalClicks).toBe(3);
});

test('a filter takes a whole block and any spelling of a source, and says when its value is unknown', async () => {
  const { owner, click } = await newPage();
  const services = ['https://open.spotify.com/album/1', 'https://tidal.com/album/1'];
  await owner.must('POST', '/api/blocks', { id: 'single', kind: 'release', title: 'Night', services });
  await owner.must('POST', '/api/blocks', { id: 'shop', kind: 'group', title: 'Shop' });
  await owner.must('POST', '/api/blocks', {
    id: 'tape',
    kind: 'link',
    title: 'Tape',
    url: services[1],
    groupId: 'shop',
  });
  await click(2, 'single:spotify', { referrerHost: 'l.instagram.com' });
  await click(3, 'single:tidal', { visitor: 'bo' });
  await click(4, 'tape', { visitor: 'bo' });
  await server.caughtUp();

  const { key } = await owner.must('POST', '/api/keys', { name: 'Laptop', access: 'read' });
  const call = async (name, input) => {
    const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } };
    const headers = { accept: 'application/json, text/event-stream', authorization: `Bearer ${key}` };
    return (await new Client(server).post('/mcp', body, headers)).body.result.structuredContent;
  };
  const read = async (query) => {
    const { totalClicks, link, warning } = await call('get_statistics', query);
    return [totalClicks, link?.title, warning].filter((each) => each !== undefined).join(' ');
  };
  expect(await read({ linkId: 'single' })).toBe('5 Night');
  expect(await read({ linkId: 'single:tidal' })).toBe('3 Night · Tidal');
  expect(await read({ linkId: 'shop' })).toBe('4 Shop');
  for (const referrer of ['instagram', 'IG', 'instagram.com']) expect(await read({ referrer })).toBe('2');
  expect(await read({ referrer: 'direct', browser: 'SAFARI' })).toBe('7');
  expect(await read({ referrer: 'Instagram', linkId: 'tape' })).toBe('0 Tape');
  expect(await read({ referrer: 'instagarm' })).toMatch(/^0 Unknown referrer: .*“instagarm”/);
  expect(await read({ linkId: 'single:deezer' })).toMatch(/^0 Unknown link: .*“single:deezer”/);
  expect((await call('get_statistics', {})).targets).toContainEqual(expect.objectContaining({ id: 'single:tidal' }));
});

test('a shared report is the sheet that was shared, and names a link that has no clicks', async () => {
  const { owner, link, shared } = await newPage();
  await owner.must('DELETE', `/api/links/${link.id}`);
  for (const query of [{ range: 'all', linkId: link.id }, { range: 'today' }]) {
    const { previous, ...sheet } = (await shared(query)).report;
    expect(await owner.stats(`?${new URLSearchParams({ ...query, compare: 'true' })}`)).toMatchObject(sheet);
    expect([previous === null, sheet.link?.title]).toEqual(query.linkId ? [true, link.title] : [false, undefined]);
  }
});

test('a moment that has yet to come means now, and no day at the edge of the calendar fails', async () => {
  const { owner, link, click, shared } = await newPage();
  await click(1, link.id);
  const now = await owner.stats('?range=all');
  for (const asOf of ['9999-12-31', '9999-12-31T23:59-12:00', '2999-01-01T00:00Z'])
    expect(await owner.stats(`?range=all&asOf=${asOf}`)).toEqual(now);
  expect((await shared({ asOf: '9999-12-31' })).query).not.toHaveProperty('asOf');

  const edges = [
    'month=2999-12',
    'from=2999-12-31&to=2999-12-31',
    'range=all&asOf=2000-01-01T00:00Z',
    'asOf=9999-12-31',
  ];
  for (const path of ['analytics?', 'analytics/export?table=all&', 'events/export?format=parquet&'])
    for (const edge of edges) expect([edge, (await owner.get(`/api/${path}${edge}`)).status]).toEqual([edge, 200]);
});
