import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { STORE_NAMES } from '@backend/platform/stores';
import { Client, newAccount, PASSWORD, publishedPage, signUp } from '../support/client';
import { richPage } from '../support/site';
import { addMember, addPage, invite, joinAs, keyOf, on, outcomeOf } from '../support/team';
import { addTraffic, trafficEvent } from '../support/traffic';
import { useSharedServer } from '../support/use-server';
import { times } from '../support/wait';

const server = useSharedServer();

const newPage = (fields = {}) => ({ username: newAccount().username, displayName: 'Second', ...fields });
const idsOf = async (client) => (await client.must('GET', '/api/pages')).map(({ id }) => id);

test('a request acts on the page that it names, or else on the first', async () => {
  const owner = await signUp(server);
  const second = await addPage(owner);
  await second.addLink();

  expect(await idsOf(owner)).toEqual([owner.user.pageId, second.pageId]);
  expect([(await owner.page()).links.length, (await second.page()).links.length]).toEqual([0, 1]);
  expect((await (await keyOf(second, 'read')).page()).id).toBe(second.pageId);
  for (const named of ['', second.username, randomUUID()])
    expect(await outcomeOf(on(owner, named).get('/api/page'))).toBe('404 page_not_found');
  expect(await outcomeOf(owner.post('/api/pages', newPage({ username: second.username.toUpperCase() })))).toBe(
    '409 username_taken',
  );
  expect(await idsOf(owner)).toHaveLength(2);
});

test('a repeated request makes one page, and cannot bring it back once it is deleted', async () => {
  const [owner, wanted] = [await signUp(server), newPage()];
  const create = () =>
    owner.post('/api/pages', { ...wanted, copyFrom: owner.user.pageId }, { 'idempotency-key': 'once' });
  const answers = [...(await Promise.all([create(), create()])), await create()];
  const [, id] = await idsOf(owner);
  expect(answers.map(({ body }) => [body.id, body.version])).toEqual(times(3, () => [id, 2]));

  await owner.must('DELETE', `/api/pages/${id}`);
  expect(await outcomeOf(create())).toBe('404 page_not_found');
  expect(await idsOf(owner)).toHaveLength(1);
  await owner.must('POST', '/api/pages', wanted);
});

test('an account has at most 500 pages, also when it asks for the last ones at once', async () => {
  const owner = await signUp(server);
  const fillers = times(497, (n) => ({
    _id: `filler-${n}/${owner.user.id}`,
    pageId: `filler-${n}`,
    accountId: owner.user.id,
    role: 'editor',
  }));
  await server.withDatabase((db) => db.collection('memberships').insertMany(fillers));
  const outcomes = await Promise.all(times(4, () => outcomeOf(owner.post('/api/pages', newPage()))));
  expect(outcomes.sort()).toEqual(['201', '201', '409 too_many_pages', '409 too_many_pages']);
  const { token } = await invite(await signUp(server), 'editor');
  expect(await outcomeOf(owner.post('/api/invitations/accept', { token }))).toBe('409 too_many_pages');
});

test('a copy has the content and look but no statistics, and outlives its source', async () => {
  const { owner, visitor, pageId, path } = await richPage(server);
  const analyst = await joinAs(owner, 'analyst');
  for (const [client, refusal] of [
    [analyst, '403 role_forbids'],
    [await signUp(server), '404 page_not_found'],
  ]) {
    expect(await outcomeOf(client.post('/api/pages', newPage({ copyFrom: pageId })))).toBe(refusal);
  }

  const picturesIn = (page) => [
    page.pictureId,
    page.theme.customSettings.backgroundImage.pictureId,
    page.links.find((link) => link.thumbnailId).thumbnailId,
  ];
  async function contentOf(client) {
    const { links, socialLinks, bio, theme, hasChosenTheme, timeZone, pictureId } = await client.page();
    const undated = (list) => list.map(({ clicks, createdAt, updatedAt, ...link }) => link);
    const content = {
      links: undated(links),
      socialLinks: undated(socialLinks),
      bio,
      theme,
      hasChosenTheme,
      timeZone,
      pictureId,
    };
    let text = JSON.stringify(content);
    for (const id of picturesIn(content)) {
      const sizes = await Promise.all([id, `small/${id}`].map((name) => client.get(`/pictures/${name}.webp`)));
      text = text.replace(id, sizes.map(({ bytes }) => bytes.toString('hex')).join());
    }
    return JSON.parse(text);
  }
  const original = await contentOf(owner);
  const copy = await addPage(owner, { copyFrom: pageId, displayName: 'The Copy' });
  const key = await keyOf(owner, 'read');
  await owner.must('DELETE', `/api/pages/${pageId}`, { password: PASSWORD });

  expect(await contentOf(copy)).toEqual(original);
  expect(await copy.page()).toMatchObject({ displayName: 'The Copy', isPublished: false });
  expect(await copy.stats('?range=all')).toMatchObject({ totalViews: 0, totalClicks: 0 });
  expect(await copy.must('GET', '/api/page/members')).toHaveLength(1);
  expect([(await visitor.get(path)).status, (await key.get('/api/page')).status]).toEqual([404, 401]);
  expect([await idsOf(owner), await idsOf(analyst)]).toEqual([[copy.pageId], []]);
});

test('deleting a page needs the password, unless one has just signed in', async () => {
  const owner = await signUp(server);
  const remove = (body = undefined) => outcomeOf(owner.delete(`/api/pages/${owner.user.pageId}`, body));
  expect(await remove({ password: 'not it' })).toBe('403 wrong_password');
  const startedAt = new Date(Date.now() - 11 * 60_000);
  await server.withDatabase((db) =>
    db.collection('sessions').updateMany({ accountId: owner.user.id }, { $set: { startedAt } }),
  );
  await owner.must('POST', '/api/auth/refresh');
  expect([await remove(), await remove({ password: PASSWORD })]).toEqual(['403 reauthentication_required', '204']);
  expect(await outcomeOf(owner.get('/api/page'))).toBe('404 page_not_found');
});

test("the overview agrees with each page's own report, and its CSV keeps names as text", async () => {
  const { owner, pageId, link } = await publishedPage(server, { timeZone: 'Pacific/Auckland' });
  const second = await addPage(owner, { displayName: '=1+1' });
  const daysAgo = (days, fields = {}) =>
    trafficEvent(Date.now() - days * 86_400_000, { visitor: randomUUID(), ...fields });
  await addTraffic(server, pageId, [
    ...[0, 2, 2, 9, 10].map((days) => daysAgo(days)),
    daysAgo(2, { type: 'LinkClicked', linkId: link.id }),
  ]);

  const report = await owner.stats('?range=week');
  expect(await owner.must('GET', '/api/pages/overview?range=week')).toMatchObject([
    {
      id: pageId,
      state: 'published',
      views: 3,
      clicks: 1,
      previousViews: report.previous.totalViews,
      trend: 50,
      dailyViews: report.series.map(({ views }) => views),
    },
    { id: second.pageId, state: 'draft', views: 0, clicks: 0, trend: null },
  ]);
  expect((await owner.must('GET', '/api/pages/overview/export?range=week')).split('\r\n').slice(1)).toEqual([
    `"${owner.user.username}","Mira Sample","published","owner",3,1,2,50,0,0,0`,
    `"${second.username}","'=1+1","draft","owner",0,0,0,"",0,0,0`,
    '',
  ]);
});

test('an account downloads the pages that it owns, and takes with it only those that it owns alone', async () => {
  const [{ owner, pageId, path }, other] = [await publishedPage(server), await publishedPage(server)];
  const [alone, shared] = [await addPage(owner), await addPage(owner)];
  const [helper, partner] = [await joinAs(alone, 'editor'), await joinAs(shared, 'owner')];
  const [key, { token }] = [
    await keyOf(await addMember(other.owner, owner, 'editor'), 'read'),
    await invite(shared, 'owner'),
  ];

  const files = unzipSync((await owner.get('/api/account/export')).bytes);
  const pageFiles = Object.keys(files).filter((name) => name.endsWith('page.json'));
  expect(pageFiles).toEqual(['page.json', ...[alone, shared].map(({ username }) => `pages/${username}/page.json`)]);
  expect(pageFiles.map((name) => JSON.parse(strFromU8(files[name])).id)).toEqual([pageId, alone.pageId, shared.pageId]);
  expect(JSON.parse(strFromU8(files['records.json'])).memberships).toHaveLength(4);

  const pageIds = (await owner.must('GET', '/api/pages')).filter(({ isOnlyOwner }) => isOnlyOwner).map(({ id }) => id);
  expect(pageIds).toEqual([pageId, alone.pageId]);
  const erase = (ids) => outcomeOf(owner.delete('/api/account', { password: PASSWORD, pageIds: ids }));
  expect([await erase([pageId]), await erase(pageIds)]).toEqual(['409 pages_changed', '204']);

  const visitor = new Client(server);
  const answers = [
    visitor.get(path),
    visitor.get(other.path),
    key.get('/api/page'),
    visitor.post('/api/invitations/check', { token }),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 200, 401, 404]);
  expect(await idsOf(helper)).toEqual([]);
  expect(await partner.must('GET', '/api/pages')).toMatchObject([{ id: shared.pageId, isOnlyOwner: true }]);
  await partner.addLink();
});

test('every collection is in the list of stores, unless it belongs to the log or a read model', async () => {
  const collections = await server.withDatabase((db) => db.listCollections().toArray());
  const names = collections.map(({ name }) => name).filter((name) => !/^(log|read)\./.test(name));
  expect(names.sort()).toEqual(STORE_NAMES.toSorted());
});

test('a copy of a page with a link that was banned later is refused, and leaves nothing behind', async () => {
  const { owner, pageId } = await publishedPage(server);
  await owner.addLink({ title: 'Old', url: 'https://later-banned.example' });
  await server.withDatabase((db) =>
    db.collection('bannedHosts').insertOne({ _id: 'later-banned.example', at: new Date() }),
  );
  expect(await outcomeOf(owner.post('/api/pages', newPage({ copyFrom: pageId })))).toBe('400 host_banned');
  expect(await idsOf(owner)).toEqual([pageId]);
});
