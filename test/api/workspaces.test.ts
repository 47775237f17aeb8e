import { strFromU8, unzipSync } from 'fflate';
import { EVENTS_REMEMBERED } from '@domain/api/actions';
import { agencyWith, colleagueOf, startPromotion, titlesOn, workspaceOf } from '../support/agency';
import { Client, PASSWORD, publishedPage } from '../support/client';
import { halves } from '../support/pictures';
import { listen } from '../support/socket';
import { addMember, keyOf, on, outcomeOf } from '../support/team';
import { useSharedServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useSharedServer();

const rolesOf = async (client) => (await client.must('GET', '/api/pages')).map(({ role }) => role);

/** An artist with a page of her own, which she has put into the workspace by its link. */
async function artistIn(owner, { path }) {
  const artist = await publishedPage(server);
  const { url } = await owner.must('POST', `${path}/page-invitation`);
  await artist.owner.must('PUT', '/api/page/workspace', { token: url.split('#token=')[1] });
  return artist;
}

test("one invitation gives a role on every page, present and future, and a page's own team stays as it is", async () => {
  const {
    owner,
    pages: [first, second],
    pageIds,
  } = await agencyWith(server, 2);
  const workspace = await workspaceOf(owner, [pageIds[0]]);
  const colleague = await colleagueOf(owner, workspace, 'analyst');
  await addMember(first, colleague, 'editor');
  await owner.must('POST', `${workspace.path}/pages`, { pageId: second.pageId });
  expect(await rolesOf(colleague)).toEqual(['editor', 'analyst']);
  expect(await outcomeOf(on(colleague, owner.user.pageId).get('/api/page'))).toBe('404 page_not_found');

  const member = `members/${colleague.user.id}`;
  expect(await outcomeOf(second.delete(`/api/page/${member}`))).toBe('409 member_of_workspace');
  await owner.must('PATCH', `${workspace.path}/${member}`, { role: 'owner' });
  expect(await rolesOf(colleague)).toEqual(['owner', 'owner']);
  expect((await owner.must('GET', `${workspace.path}/members`))[1]).toMatchObject({ role: 'owner', ownPages: 1 });
  await colleague.must('DELETE', `${workspace.path}/${member}`);
  expect(await rolesOf(colleague)).toEqual(['editor']);
  expect(await outcomeOf(owner.delete(`${workspace.path}/members/${owner.user.id}`))).toBe('409 last_owner');
});

test('removing someone ends their keys, sockets, draft links, shared reports and invitations everywhere at once', async () => {
  const { owner, pages, pageIds } = await agencyWith(server, 2);
  const workspace = await workspaceOf(owner, pageIds);
  const colleague = await colleagueOf(owner, workspace, 'owner');
  const stranger = new Client(server);
  const { token: toWorkspace } = await colleague.must('POST', `${workspace.path}/invitations`, { role: 'owner' });
  const { url: forPages } = await colleague.must('POST', `${workspace.path}/page-invitation`);
  const doors = [
    () => stranger.post('/api/invitations/check', { token: toWorkspace }),
    () => owner.post('/api/workspaces/check-invitation', { token: forPages.split('#token=')[1] }),
  ];
  for (const page of pageIds.map((id) => on(colleague, id))) {
    const key = await keyOf(page, 'write');
    await page.must('POST', '/api/draft', {});
    const { previewUrl } = await page.must('GET', '/api/draft');
    const { url } = await page.must('POST', '/api/analytics/shares', {});
    const { token } = await page.must('POST', '/api/page/invitations', { role: 'editor' });
    doors.push(
      () => page.get('/api/page'),
      () => key.get('/api/page'),
      () => stranger.get(new URL(previewUrl).pathname),
      () => stranger.post('/api/analytics/shares/open', { token: url.split('#token=')[1] }),
      () => stranger.post('/api/invitations/check', { token }),
    );
  }
  const open = () => Promise.all(doors.map(async (door) => (await door()).status === 200));
  expect(await open()).toEqual(doors.map(() => true));
  const [removed, staying] = [
    await listen(server, { token: colleague.token }),
    await listen(server, { token: owner.token }),
  ];

  await owner.must('DELETE', `${workspace.path}/members/${colleague.user.id}`);
  expect(await open()).toEqual(doors.map(() => false));
  await eventually(() => expect(removed.messages).toContainEqual(['members:changed', { pageId: pageIds[1] }]));
  removed.messages.length = staying.messages.length = 0;
  await pages[0].addLink();
  await eventually(() => expect(staying.messages).toContainEqual(['page:changed', { pageId: pageIds[0] }]));
  expect(removed.messages.filter(([name]) => name === 'page:changed')).toEqual([]);
  for (const { socket } of [removed, staying]) socket.close();
});

test("an artist's page joins only by her wish, stays hers, and leaves with all that it has", async () => {
  const { owner, pageIds } = await agencyWith(server, 1);
  const workspace = await workspaceOf(owner, pageIds);
  const other = await publishedPage(server);
  const add = () => outcomeOf(owner.post(`${workspace.path}/pages`, { pageId: other.pageId }));
  expect(await add()).toBe('404 page_not_found');
  await addMember(other.owner, owner, 'editor');
  expect(await add()).toBe('403 role_forbids');

  const artist = await artistIn(owner, workspace);
  const agent = on(owner, artist.pageId);
  expect(await rolesOf(artist.owner)).toEqual(['owner']);
  expect(await artist.owner.must('GET', '/api/workspaces')).toEqual([]);
  await agent.addLink({ title: 'By the agency' });
  const her = `/api/page/members/${artist.owner.user.id}`;
  for (const attempt of [
    agent.delete(her),
    agent.patch(her, { role: 'editor' }),
    agent.post('/api/page/invitations', { role: 'owner' }),
    agent.post('/api/page/handover', { userId: artist.owner.user.id }),
    agent.delete(`/api/pages/${artist.pageId}`, { password: PASSWORD }),
  ])
    expect(await outcomeOf(attempt)).toBe('403 role_forbids');
  expect((await artist.owner.must('GET', '/api/pages'))[0].isOnlyOwner).toBe(true);
  const own = await workspaceOf(artist.owner, []);
  expect(await outcomeOf(artist.owner.post(`${own.path}/pages`, { pageId: artist.pageId }))).toBe(
    '409 in_other_workspace',
  );

  const history = await artist.owner.must('GET', '/api/history');
  await artist.owner.must('DELETE', '/api/page/workspace');
  expect(await outcomeOf(agent.get('/api/page'))).toBe('404 page_not_found');
  expect(await artist.owner.must('GET', '/api/history')).toEqual(history);
  expect(await artist.owner.must('GET', '/api/page/workspace')).toEqual({ workspace: null });
});

test("the command line does not take a workspace's owner for the owner of an artist's page", async () => {
  const { owner } = await publishedPage(server);
  const workspace = await workspaceOf(owner, []);
  const { user } = await colleagueOf(owner, workspace, 'owner');
  const artist = await artistIn(owner, workspace);
  const { users } = JSON.parse((await server.run('user', 'list', '--json')).stdout);
  expect(users.find(({ id }) => id === user.id).username).toBe('');
  await server.run('user', 'badge', user.email).catch(() => undefined);
  expect((await artist.owner.page()).isVerified).toBe(false);
});

test("its owner's download has a workspace and its promotions, and a colleague's has neither", async () => {
  const { owner, pageIds } = await agencyWith(server, 1);
  const workspace = await workspaceOf(owner, pageIds);
  const colleague = await colleagueOf(owner, workspace, 'editor');
  await startPromotion(owner, pageIds, { startAt: '2100-01-01T09:00:00Z' });
  const recordsOf = async (client) =>
    JSON.parse(strFromU8(unzipSync((await client.get('/api/account/export')).bytes)['records.json']));
  expect(await recordsOf(owner)).toMatchObject({
    workspaces: [{ name: 'North Agency' }],
    promotions: [{ holderId: workspace.id }],
    workspaceMembers: [{ role: 'owner' }],
  });
  expect(await recordsOf(colleague)).toMatchObject({ workspaces: [], promotions: [] });
});

test("deleting its only owner's account dissolves a workspace, and takes no artist's page along", async () => {
  const { owner, pageIds } = await agencyWith(server, 1);
  const workspace = await workspaceOf(owner, pageIds);
  const [artist, colleague] = [await artistIn(owner, workspace), await colleagueOf(owner, workspace, 'editor')];
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  expect([await rolesOf(colleague), await colleague.must('GET', '/api/workspaces')]).toEqual([[], []]);
  expect(await artist.owner.must('GET', '/api/pages')).toMatchObject([
    { workspaceId: null, memberCount: 1, state: 'published' },
  ]);
});

test('a colleague who joins while a page does has a role on it, and one who leaves meanwhile has none', async () => {
  const { owner, pageIds } = await agencyWith(server, 4);
  const workspace = await workspaceOf(owner, []);
  const leaving = await colleagueOf(owner, workspace, 'editor');
  const [joining] = await Promise.all([
    colleagueOf(owner, workspace, 'analyst'),
    owner.must('DELETE', `${workspace.path}/members/${leaving.user.id}`),
    ...pageIds.map((pageId) => owner.must('POST', `${workspace.path}/pages`, { pageId })),
  ]);
  expect([await rolesOf(joining), await rolesOf(leaving)]).toEqual([pageIds.map(() => 'analyst'), []]);
});

test('a brand kit and a template go to chosen pages, keep what those say, and are undone', async () => {
  const {
    owner,
    pages: [template, plain, pictured],
    pageIds,
  } = await agencyWith(server, 3);
  const { path } = await workspaceOf(owner, pageIds);
  const png = (width) => halves(width, 40).png().toBuffer();
  const { id: portrait } = await pictured.must('POST', '/api/pictures', await png(40));
  await pictured.must('PUT', '/api/page/picture', { pictureId: portrait });
  expect(await outcomeOf(owner.put(`${path}/brand`, { buttonColor: 'gold' }))).toBe('400 brand_invalid');
  await owner.must('PUT', `${path}/brand`, { backgroundColor: 'navy', buttonColor: 'gold', headingFont: 'Oswald' });
  await owner.must('PUT', `${path}/logo`, await png(120));

  const chosen = [plain.pageId, pictured.pageId];
  const apply = async (key, fields) =>
    (await owner.post(`${path}/look`, { pageIds: chosen, ...fields }, { 'idempotency-key': key })).body;
  const undo = (actionId) => owner.must('POST', `${path}/look/undo`, { actionId, pageIds: chosen });
  expect((await apply('brand', { pageIds: [...chosen, owner.user.pageId] })).problems).toMatchObject([
    { pageId: owner.user.pageId },
  ]);
  const branded = {
    backgroundColor: '#000080',
    profileTextColor: '#ffffff',
    linkTextColor: '#000000',
    headingFont: 'Oswald',
  };
  expect(await plain.page()).toMatchObject({ theme: { customSettings: branded }, pictureId: expect.any(String) });
  expect(await pictured.page()).toMatchObject({ theme: { customSettings: branded }, pictureId: portrait });
  await plain.addLink({ title: 'Added meanwhile' });
  await undo('brand');
  const { theme, pictureId } = await plain.page();
  expect([theme.customSettings, pictureId]).toEqual([{}, null]);

  await template.must('PUT', '/api/theme', { id: 'neon' });
  const { id: thumbnailId } = await template.must('POST', '/api/pictures?use=thumbnail', await png(60));
  await template.must('PATCH', `/api/blocks/${(await template.page()).blocks[0].id}`, {
    title: 'Booking',
    thumbnailId,
  });
  for (const key of ['template', 'again'])
    expect(await apply(key, { templateId: template.pageId })).toEqual({ problems: [] });
  expect([await titlesOn(plain), (await plain.page()).theme.id]).toEqual([
    ['Prints', 'Added meanwhile', 'Booking'],
    'neon',
  ]);
  expect((await plain.page()).blocks[2].thumbnailId).not.toBe(thumbnailId);
  await undo('template');
  expect([await titlesOn(plain), (await plain.page()).theme.id]).toEqual([['Prints', 'Added meanwhile'], 'default']);

  const { id: headerPictureId } = await template.must('POST', '/api/pictures?use=header', await png(80));
  const pictureFrom = async (header) => {
    await template.must('PATCH', '/api/page', { header, headerPictureId });
    await apply(header, { templateId: template.pageId });
    return (await pictured.page()).headerPictureId;
  };
  expect([await pictureFrom('photo'), await pictureFrom('banner')]).toEqual([null, expect.any(String)]);
});

test('Undo names a page that has changed too often since, but not one that the kit left as it was', async () => {
  const { owner, pages, pageIds } = await agencyWith(server, 2);
  const { path } = await workspaceOf(owner, pageIds);
  await owner.must('PUT', `${path}/brand`, { headingFont: 'Oswald' });
  await owner.must('POST', `${path}/look`, { pageIds: [pageIds[1]] });
  await owner.post(`${path}/look`, { pageIds }, { 'idempotency-key': 'kit' });
  await Promise.all(times(EVENTS_REMEMBERED, (n) => pages[0].must('PATCH', '/api/page', { bio: `Bio ${n}` })));
  const { problems } = await owner.must('POST', `${path}/look/undo`, { actionId: 'kit', pageIds });
  expect(problems).toMatchObject([{ pageId: pageIds[0], code: 'action_not_found' }]);
});

test('the overview says what needs attention, to those who may see it', async () => {
  const {
    owner,
    pages: [needy],
    pageIds,
  } = await agencyWith(server, 2);
  const workspace = await workspaceOf(owner, pageIds);
  const { pageId } = needy;
  const { id: blockId } = await needy.must('POST', '/api/blocks', { kind: 'form', title: 'Book me' });
  await new Client(server).must('POST', '/api/messages', {
    pageId,
    blockId,
    email: 'fan@example.com',
    text: 'Hello there',
  });
  await server.withDatabase(async (db) => {
    const broken = (url) => ({ _id: `${pageId}/${url}`, pageId, url, status: 'broken', isDismissed: false });
    await db
      .collection('linkChecks')
      .insertMany([(await needy.page()).blocks[0].url, 'https://deleted.example'].map(broken));
    await db.collection('domains').insertOne({ _id: pageId, host: 'needy.example', problems: [] });
  });
  const attentionFor = async (client) =>
    Object.fromEntries(
      (await client.must('GET', `/api/pages/overview?workspaceId=${workspace.id}`)).map((row) => [
        row.id,
        Object.values(row.attention),
      ]),
    );
  expect(await attentionFor(owner)).toEqual({ [pageId]: [1, 1, true], [pageIds[1]]: [0, 0, false] });
  expect((await attentionFor(await colleagueOf(owner, workspace, 'analyst')))[pageId]).toEqual([1, 0, false]);
  expect(await owner.must('GET', `/api/pages/overview/export?workspaceId=${workspace.id}`)).toMatch(
    new RegExp(`${needy.username}",.*,1,1,1\r?\n`),
  );
});
