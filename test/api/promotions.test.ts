import { randomUUID } from 'node:crypto';
import { LIMITS } from '@domain/limits';
import { agencyWith, colleagueOf, FESTIVAL, settled, startPromotion, titlesOn, workspaceOf } from '../support/agency';
import { onDraft } from '../support/blocks';
import { Client, PASSWORD, publishedPage } from '../support/client';
import { halves } from '../support/pictures';
import { dump } from '../support/site';
import { addMember, addPage, outcomeOf } from '../support/team';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();
const visitor = new Client(server);

const shown = async ({ username }) => (await visitor.get(`/u/${username}`)).body;
const tokenIn = (url) => url.split('#token=')[1];
const inMs = (ms) => new Date(Date.now() + ms).toISOString();

async function change(client, id, changes) {
  await client.must('PATCH', `/api/promotions/${id}`, changes);
  return settled(client, id);
}

test("it is previewed, started, edited once for all and withdrawn, and each page's own edits and draft survive", async () => {
  const { owner, pages, pageIds } = await agencyWith(server, 3);
  const [edited, drafting, plain] = pages;
  await drafting.must('POST', '/api/draft', {});
  await onDraft(drafting).must('POST', '/api/links', { title: 'Next album', url: 'album.example' });

  const preview = await owner.must('POST', '/api/promotions/preview', {
    name: 'Festival',
    pageIds,
    blocks: [FESTIVAL],
  });
  expect([preview.page.blocks.map(({ title }) => title), preview.problems]).toEqual([
    ['Festival tickets', 'Prints'],
    [],
  ]);
  expect(await titlesOn(edited)).toEqual(['Prints']);

  const send = () =>
    owner.post('/api/promotions', { name: 'Festival', pageIds, blocks: [FESTIVAL] }, { 'idempotency-key': 'once' });
  const [{ status, body }, repeat] = [await send(), await send()];
  expect([status, repeat.body.id]).toEqual([201, body.id]);
  const { id, blocks } = await settled(owner, body.id);
  for (const page of pages) expect(await shown(page)).toContain('Festival tickets');
  expect(await titlesOn(await addPage(owner, { copyFrom: plain.pageId }))).toEqual(['Prints']);

  await edited.must('PATCH', `/api/blocks/${blocks[0].id}`, { title: 'See me on Friday' });
  await edited.addLink({ title: 'Added meanwhile' });
  await owner.must('PATCH', `/api/promotions/${id}`, {
    blocks: [{ ...blocks[0], title: 'Last tickets', url: 'https://last.example' }],
  });
  await settled(owner, id);
  await drafting.must('POST', '/api/draft/publish', {});
  expect((await edited.page()).blocks[0]).toMatchObject({ title: 'See me on Friday', url: 'https://last.example' });
  expect(await titlesOn(drafting)).toEqual(['Last tickets', 'Prints', 'Next album']);

  expect(await outcomeOf(owner.delete(`/api/promotions/${id}/record`))).toBe('409 promotion_running');
  await owner.must('DELETE', `/api/promotions/${id}`);
  expect(await settled(owner, id)).toMatchObject({ state: 'withdrawn', pages: times(3, () => ({ state: 'off' })) });
  expect(await Promise.all(pages.map(titlesOn))).toEqual([
    ['Prints', 'Added meanwhile'],
    ['Prints', 'Next album'],
    ['Prints'],
  ]);
  expect((await plain.must('GET', '/api/history')).changes.slice(0, 3)).toMatchObject(
    ['Removed', 'Updated', 'Added'].map((verb) => ({
      summary: `${verb} the promotion “Festival”`,
      origin: 'promotion',
    })),
  );
  expect(await outcomeOf(owner.patch(`/api/promotions/${id}`, { name: 'Again' }))).toBe('409 promotion_over');
  await owner.must('DELETE', `/api/promotions/${id}/record`);
  expect(await owner.must('GET', '/api/promotions')).toEqual([]);
});

test('it starts and ends by itself, and ends on time even on a page that is no longer hers', async () => {
  const {
    owner,
    pages: [own],
    pageIds,
  } = await agencyWith(server, 1);
  const artist = await publishedPage(server);
  await addMember(artist.owner, owner, 'editor');
  const { id } = await startPromotion(owner, [...pageIds, artist.pageId], {
    startAt: inMs(3_600_000),
    position: 'bottom',
  });
  expect(await settled(owner, id)).toMatchObject({ state: 'scheduled' });
  expect(await titlesOn(own)).toEqual(['Prints']);

  await owner.must('PATCH', `/api/promotions/${id}`, { startAt: inMs(300) });
  await eventually(async () => expect(await titlesOn(artist.owner)).toEqual(['Prints', 'Festival tickets']));
  // Time for the next three steps, on a busy machine too.
  const endAt = inMs(10_000);
  await owner.must('PATCH', `/api/promotions/${id}`, { endAt });
  await settled(owner, id);
  await artist.owner.must('DELETE', `/api/page/members/${owner.user.id}`);
  const { version } = await artist.owner.page();

  await eventually(async () => expect(await titlesOn(own)).toEqual(['Prints']));
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(endAt));
  expect(await shown(artist.owner.user)).not.toContain('Festival tickets');
  const { state, pages } = await settled(owner, id);
  expect([state, pages.find(({ pageId }) => pageId === artist.pageId)]).toMatchObject([
    'ended',
    {
      username: artist.owner.user.username,
      problem: { message: 'The promotion stays on it as it was. You cannot edit this page, or can no longer' },
    },
  ]);
  expect((await artist.owner.page()).version).toBe(version);
});

test("a full page and a stranger's are named with the reason, the rest go on, and trying again finishes it", async () => {
  const {
    owner,
    pages: [full, roomy],
    pageIds,
  } = await agencyWith(server, 2);
  const stranger = await publishedPage(server);
  const lines = times(LIMITS.links - 1, (n) => `https://filler.example/${n}`);
  await full.must('POST', '/api/import?apply=true', Buffer.from(lines.join('\n')));
  const request = { name: 'Festival', pageIds: [...pageIds, stranger.pageId], blocks: [FESTIVAL] };
  const { problems } = await owner.must('POST', '/api/promotions/preview', request);
  expect(problems).toMatchObject([
    { pageId: full.pageId, code: 'page_full' },
    { pageId: stranger.pageId, code: 'page_not_found' },
  ]);

  const { id } = await startPromotion(owner, request.pageIds);
  const stateOf = async ({ pageId }) => (await settled(owner, id)).pages.find((page) => page.pageId === pageId);
  expect(await Promise.all([full, roomy, stranger].map(stateOf))).toMatchObject([
    { state: 'failed', problem: { code: 'page_full' } },
    { state: 'showing' },
    { state: 'failed', username: '' },
  ]);
  expect(await titlesOn(stranger.owner)).toEqual(['Prints']);
  expect(await outcomeOf(owner.post('/api/promotions', { ...request, pageIds: [stranger.pageId] }))).toBe(
    '404 page_not_found',
  );

  await full.must('DELETE', `/api/blocks/${(await full.page()).blocks.at(-1).id}`);
  await owner.must('PATCH', `/api/promotions/${id}`, {});
  expect(await stateOf(full)).toMatchObject({ state: 'showing' });
  expect(await titlesOn(roomy)).toEqual(['Festival tickets', 'Prints']);
});

test("each page gets its own copy of a picture ahead of the start, and nobody can promote a stranger's", async () => {
  const {
    owner,
    pages: [page],
    pageIds,
  } = await agencyWith(server, 1);
  const upload = async (by) =>
    (await by.must('POST', '/api/pictures?use=thumbnail', await halves(60, 40).png().toBuffer())).id;
  const withPicture = (thumbnailId) => ({ name: 'Festival', pageIds, blocks: [{ ...FESTIVAL, thumbnailId }] });
  const foreign = await upload((await publishedPage(server)).owner);
  expect(await outcomeOf(owner.post('/api/promotions', withPicture(foreign)))).toBe('404 picture_not_found');

  const source = await addPage(owner);
  const original = await upload(source);
  const { id } = await owner.must('POST', '/api/promotions', { ...withPicture(original), startAt: inMs(3_600_000) });
  await settled(owner, id);
  for (const each of [source, page]) {
    const { items } = await each.must('GET', '/api/pictures');
    expect(items).toMatchObject([{ status: 'promoted' }]);
    expect(await outcomeOf(each.delete(`/api/pictures/${items[0].id}`))).toBe('409 upload_promoted');
  }
  await owner.must('DELETE', `/api/pages/${source.pageId}`, { password: PASSWORD });
  await server.jobsDone();
  await owner.must('PATCH', `/api/promotions/${id}`, { startAt: null });
  await settled(owner, id);
  expect((await visitor.get(`/pictures/${(await page.page()).blocks[0].thumbnailId}.webp`)).status).toBe(200);

  const later = await addPage(owner);
  await change(owner, id, { pageIds: [later.pageId] });
  expect((await later.page()).blocks).toMatchObject([{ thumbnailId: expect.any(String) }]);

  await owner.must('DELETE', `/api/promotions/${id}`);
  await settled(owner, id);
  for (const each of [page, later])
    expect((await each.must('GET', '/api/pictures')).items).toMatchObject([{ status: 'inHistory' }]);
});

test("a page that leaves its workspace is rid of the workspace's promotions", async () => {
  const {
    owner,
    pages: [leaving, staying],
    pageIds,
  } = await agencyWith(server, 2);
  await workspaceOf(owner, pageIds);
  const { id } = await settled(owner, (await startPromotion(owner, pageIds)).id);
  await leaving.must('DELETE', '/api/page/workspace');
  await eventually(async () => expect(await titlesOn(leaving)).toEqual(['Prints']));
  expect((await staying.page()).promotedIds).toHaveLength(1);
  const { problem } = (await settled(owner, id)).pages.find(({ pageId }) => pageId === leaving.pageId);
  expect(problem.message).toBe('This page is not in the workspace, or has left it');
});

test("it does not stay on a page that leaves, or whose promoter's account goes, while it is being placed", async () => {
  const { owner, pages, pageIds } = await agencyWith(server, 1);
  await workspaceOf(owner, pageIds);
  const artist = await publishedPage(server);
  await addMember(artist.owner, owner, 'editor');
  // Copying them keeps the job busy.
  const blocks = [];
  for (let n = 0; n < 3; n++) {
    const { id } = await owner.must(
      'POST',
      '/api/pictures?use=thumbnail',
      await halves(60 + 2 * n, 40)
        .png()
        .toBuffer(),
    );
    blocks.push({ ...FESTIVAL, thumbnailId: id });
  }

  await startPromotion(owner, pageIds, { blocks });
  await pages[0].must('DELETE', '/api/page/workspace');
  await server.jobsDone();
  await eventually(async () => expect(await titlesOn(pages[0])).toEqual(['Prints']));
  await startPromotion(owner, [artist.pageId], { blocks });
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  await server.jobsDone();
  await eventually(async () => expect(await titlesOn(artist.owner)).toEqual(['Prints']));
});

test('an edit that drops its one outside page takes it off there, and passes it to the workspace', async () => {
  const { owner, pages, pageIds } = await agencyWith(server, 1);
  const workspace = await workspaceOf(owner, pageIds);
  const editor = await colleagueOf(owner, workspace, 'editor');
  const outside = await addPage(editor);
  const { id } = await settled(editor, (await startPromotion(editor, [...pageIds, outside.pageId])).id);
  expect(await owner.must('GET', '/api/promotions')).toEqual([]);
  expect(await change(editor, id, { pageIds })).toMatchObject({
    workspaceId: workspace.id,
    pages: [{ state: 'showing' }],
  });
  expect(await titlesOn(outside)).toEqual([]);

  await owner.must('DELETE', `${workspace.path}/members/${editor.user.id}`);
  await owner.must('DELETE', `/api/promotions/${id}`);
  await settled(owner, id);
  expect(await titlesOn(pages[0])).toEqual(['Prints']);
});

test('it does not pass to a workspace while it shows on a page that its maker has left', async () => {
  const { owner, pageIds } = await agencyWith(server, 1);
  await workspaceOf(owner, pageIds);
  const artist = await publishedPage(server);
  await addMember(artist.owner, owner, 'editor');
  const { id } = await settled(owner, (await startPromotion(owner, [...pageIds, artist.pageId])).id);
  await artist.owner.must('DELETE', `/api/page/members/${owner.user.id}`);
  expect((await change(owner, id, { name: 'Renamed' })).workspaceId).toBe(null);
});

test('neither an edit nor the withdrawal brings a deleted page back', async () => {
  const { owner, pageIds } = await agencyWith(server, 2);
  const { id } = await settled(owner, (await startPromotion(owner, pageIds)).id);
  await owner.must('DELETE', `/api/pages/${pageIds[0]}`, { password: PASSWORD });
  expect((await change(owner, id, {})).pages).toMatchObject([{ pageId: pageIds[1], state: 'showing' }]);
  await owner.must('DELETE', `/api/pages/${pageIds[1]}`, { password: PASSWORD });
  await owner.must('DELETE', `/api/promotions/${id}`);
  expect(await settled(owner, id)).toMatchObject({ pageIds: [], pages: [] });
});

test("deleting its maker's account takes it off other people's pages", async () => {
  const [{ owner }, artist] = [await publishedPage(server), await publishedPage(server)];
  await addMember(artist.owner, owner, 'editor');
  await settled(owner, (await startPromotion(owner, [artist.pageId, owner.user.pageId])).id);
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  await eventually(async () => expect(await titlesOn(artist.owner)).toEqual(['Prints']));
});

test("the report adds its pages up by source, and the client's link ends with its maker's place in the workspace", async () => {
  const {
    owner,
    pages: [first, second],
    pageIds,
  } = await agencyWith(server, 2);
  const workspace = await workspaceOf(owner, pageIds);
  const editor = await colleagueOf(owner, workspace, 'editor');
  const visit = async ({ pageId }, referrer, ...linkIds) => {
    const facts = { anonId: randomUUID(), referrer };
    await visitor.track(pageId, facts);
    for (const linkId of linkIds) await visitor.track(pageId, { ...facts, type: 'click', linkId });
  };
  const start = () =>
    editor.post('/api/promotions', { name: 'Festival', pageIds, blocks: [FESTIVAL] }, { 'idempotency-key': 'hers' });
  await visit(first, 'https://l.instagram.com/');
  const {
    id,
    blocks: [{ id: linkId }],
    workspaceId,
  } = await settled(editor, (await start()).body.id);
  expect(workspaceId).toBe(workspace.id);
  await visit(first, 'https://l.instagram.com/', linkId, (await first.page()).blocks[1].id);
  await visit(first, 'https://www.tiktok.com/');
  await visit(second, 'https://l.instagram.com/', linkId);
  await server.caughtUp();

  const report = await owner.must('GET', `/api/promotions/${id}/report`);
  expect(report).toMatchObject({
    visits: 3,
    clicks: 2,
    to: null,
    pages: [
      { username: first.username, visits: 2, clicks: 1 },
      { username: second.username, visits: 1, clicks: 1 },
    ],
    sources: [
      { name: 'Instagram', visits: 2, clicks: 2 },
      { name: 'TikTok', visits: 1, clicks: 0 },
    ],
  });
  const { url } = await editor.must('POST', `/api/promotions/${id}/share`);
  const open = (link) => visitor.post('/api/promotions/open', { token: tokenIn(link) });
  expect((await open(url)).body).toEqual(report);

  await owner.must('DELETE', `${workspace.path}/members/${editor.user.id}`);
  expect(await outcomeOf(open(url))).toBe('404 report_not_found');
  expect(await outcomeOf(editor.delete(`/api/promotions/${id}`))).toBe('404 promotion_not_found');
  expect(await outcomeOf(start())).toBe('404 workspace_not_found');
  await editor.must('POST', '/api/invitations/accept', {
    token: (await owner.must('POST', `${workspace.path}/invitations`, { role: 'analyst' })).token,
  });
  expect(await outcomeOf(open(url))).toBe('404 report_not_found');

  const { url: renewed } = await owner.must('POST', `/api/promotions/${id}/share`);
  await server.run('page', 'block', second.username);
  expect((await open(renewed)).body).toMatchObject({ clicks: 1, pages: [{ username: first.username }] });
  await owner.must('DELETE', `/api/promotions/${id}/share`);
  expect(await outcomeOf(open(renewed))).toBe('404 report_not_found');

  expect(await outcomeOf(owner.delete(workspace.path))).toBe('409 promotion_running');
  await owner.must('DELETE', `/api/promotions/${id}`);
  await settled(owner, id);
  expect(await titlesOn(first)).toEqual(['Prints']);
  await owner.must('DELETE', '/api/account', { password: PASSWORD });
  await server.jobsDone();
  expect(await dump(server)).not.toMatch(new RegExp(`${id}|${workspace.id}`));
});

test('the report leaves out visits while it was put off, or the page was left out or had deleted it', async () => {
  const {
    owner,
    pages: [page],
    pageIds,
  } = await agencyWith(server, 2);
  const { id, blocks } = await settled(owner, (await startPromotion(owner, pageIds)).id);
  const visitWhen = async (state) => {
    await eventually(async () =>
      expect((await settled(owner, id)).pages.find(({ pageId }) => pageId === page.pageId)?.state).toBe(state),
    );
    await visitor.track(page.pageId, { anonId: randomUUID() });
  };
  await visitWhen('showing');
  for (const [changes, state] of [
    [{ startAt: inMs(3_600_000) }, 'off'],
    [{ startAt: null }, 'showing'],
    [{ pageIds: [pageIds[1]] }, undefined],
    [{ pageIds }, 'showing'],
  ]) {
    await change(owner, id, changes);
    await visitWhen(state);
  }
  for (const isActive of [false, true]) {
    await page.must('PATCH', `/api/blocks/${blocks[0].id}`, { isActive });
    await visitWhen(isActive ? 'showing' : 'off');
  }
  await page.must('DELETE', `/api/blocks/${blocks[0].id}`);
  await change(owner, id, {});
  await visitWhen('off');
  await server.caughtUp();
  expect(await owner.must('GET', `/api/promotions/${id}/report`)).toMatchObject({
    visits: 4,
    sources: [{ visits: 4 }],
  });
});

test.each([
  [{ blocks: [] }, /from 1 to 20 blocks/],
  [{ blocks: ['text'] }, /from 1 to 20 blocks/],
  [{ blocks: [{ ...FESTIVAL, url: 'javascript:alert(1)' }] }, /can start with http/],
  [{ blocks: [{ ...FESTIVAL, groupId: 'elsewhere' }] }, /own groups/],
  [{ pageIds: [] }, /pageIds must list from 1 to 500/],
  [{ name: ' ' }, /Name is required/],
  [{ startAt: 'Friday' }, /startAt/],
  [{ endAt: '2020-01-01' }, /end must be in the future/],
  [{ startAt: '2100-01-02', endAt: '2100-01-01' }, /after the start/],
])('%j is refused', async (fields, message) => {
  const { owner, pageId } = await publishedPage(server);
  const { status, body } = await owner.post('/api/promotions', {
    name: 'Festival',
    pageIds: [pageId],
    blocks: [FESTIVAL],
    ...fields,
  });
  expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
});
