import { FORM } from '../support/audience';
import { onDraft } from '../support/blocks';
import { Client, publishedPage } from '../support/client';
import { outcomeOf } from '../support/team';
import { useServer } from '../support/use-server';

const server = useServer(async () => ({ RATE_LIMITS: 'on' }));

async function gatedPage() {
  const { owner, pageId } = await publishedPage(server);
  const link = (id, fields) => ({ id, kind: 'link', title: id, url: `https://secret.example/${id}`, ...fields });
  const blocks = [
    link('demo', {
      url: 'https://youtu.be/secret12345',
      display: 'player',
      gate: { type: 'code', code: 'Open Sesame' },
    }),
    { id: 'club', kind: 'group', title: 'Club', gate: { type: 'code', code: 'members' } },
    link('inside', { groupId: 'club' }),
    link('hidden', { groupId: 'club', isActive: false }),
    link('deeper', { groupId: 'club', gate: { type: 'code', code: 'another' } }),
    link('wine', { url: 'https://wine.example', gate: { type: 'age', age: 18 } }),
  ];
  for (const block of blocks) await owner.must('POST', '/api/blocks', block);
  const visitor = new Client(server);
  return { owner, pageId, visitor, unlock: (blockId, code) => visitor.post('/api/unlock', { pageId, blockId, code }) };
}

test("a client's report never names a link that was deleted from a coded group", async () => {
  const { owner, pageId, visitor } = await gatedPage();
  await visitor.track(pageId, { type: 'click', linkId: 'inside', pageVersion: (await owner.page()).version });
  await owner.must('PATCH', '/api/blocks/inside', { title: 'Secret duet' });
  await visitor.track(pageId, { type: 'click', linkId: 'inside', pageVersion: (await owner.page()).version });
  const { url } = await owner.must('POST', '/api/analytics/shares', { range: 'all', linkId: 'inside' });
  await owner.must('POST', '/api/draft');
  await owner.request('DELETE', '/api/blocks/club', undefined, { 'Linkfold-Draft': 'true' });
  await owner.must('POST', '/api/draft/publish', {});

  expect((await owner.stats()).topLinks).toMatchObject([{ title: 'Secret duet', isDeleted: true, clicks: 2 }]);
  for (const { report } of [
    await owner.must('GET', '/api/analytics/for-client?linkId=inside'),
    await visitor.must('POST', '/api/analytics/shares/open', { token: url.replace(/.*=/, '') }),
  ]) {
    expect(report).toMatchObject({ link: { title: 'Club' }, topLinks: [{ title: 'Club', url: '', clicks: 2 }] });
    expect(JSON.stringify(report)).not.toMatch(/secret/i);
  }
});

test('a coded address is in no public answer until its code is given, but an operator sees it', async () => {
  const { owner, pageId, visitor, unlock } = await gatedPage();
  await owner.must('POST', '/api/ab-tests', { blockId: 'demo', aspect: 'title', b: 'Other' });
  const { version } = await owner.page();
  for (const linkId of ['demo', 'inside'])
    expect((await visitor.track(pageId, { type: 'click', linkId, pageVersion: version })).status).toBe(204);
  expect((await owner.stats()).totalClicks).toBe(2);
  const shared = await owner.must('POST', '/api/analytics/shares', { range: 'all' });
  await owner.must('POST', '/api/draft');
  const { previewUrl } = await owner.must('GET', '/api/draft');
  const answers = [
    await visitor.get(`/u/${owner.user.username}`),
    await visitor.get(`/live/${pageId}`),
    await visitor.get(new URL(previewUrl).pathname),
    await visitor.post('/api/analytics/shares/open', { token: shared.url.replace(/.*=/, '') }),
  ];
  expect(answers.map(({ status, bytes }) => [status, /secret|sesame|members|another/i.exec(bytes)?.[0]])).toEqual(
    answers.map(() => [200, undefined]),
  );
  expect(answers[0].body).toMatch(/Needs a code.*Ages 18 and up.*wine\.example/);

  expect((await unlock('demo', ' opensesame ')).body.links).toEqual([
    { id: 'demo', label: 'demo', url: 'https://youtu.be/secret12345' },
  ]);
  expect((await unlock('club', 'another')).body.links.map(({ id }) => id)).toEqual(['deeper']);
  expect((await unlock('club', 'MEMBERS')).body.links.map(({ id }) => id)).toEqual(['inside']);
  for (const [blockId, code] of [
    ['demo', 'members'],
    ['demo', ''],
    ['inside', ''],
    ['deeper', 'another'],
    ['wine', ''],
  ])
    expect(await outcomeOf(unlock(blockId, code))).toBe('403 code_wrong');
  const posted = await visitor.post(
    '/api/unlock',
    String(new URLSearchParams({ pageId, blockId: 'club', code: 'members' })),
    FORM,
  );
  expect(posted.body).toContain('href="https://secret.example/inside"');

  await visitor.must('POST', '/api/reports', { pageId, reason: 'Scam' });
  await server.run('user', 'operator', owner.user.email);
  const [{ id }] = (await owner.must('GET', '/api/admin/reports')).items;
  expect(JSON.stringify((await owner.must('GET', `/api/admin/reports/${id}/page`)).links)).toMatch(
    /secret12345.*inside.*deeper/,
  );
});

test('wrong guesses are limited, and right ones are not', async () => {
  const { unlock } = await gatedPage();
  for (let guess = 0; guess < 30; guess++)
    expect([(await unlock('club', 'members')).status, (await unlock('club', `guess ${guess}`)).status]).toEqual([
      200, 403,
    ]);
  expect((await unlock('club', 'members')).status).toBe(429);
});

test('a link stays shut when it outlives its group, and cannot be named by its address', async () => {
  const { owner, visitor } = await gatedPage();
  await owner.must('POST', '/api/draft');
  await onDraft(owner).must('POST', '/api/blocks', {
    kind: 'link',
    title: 'Late',
    url: 'secret.example/late',
    groupId: 'club',
  });
  for (const id of ['inside', 'club']) await owner.must('DELETE', `/api/blocks/${id}`);
  await owner.must('POST', '/api/blocks/inside/restore');
  await owner.must('POST', '/api/draft/publish');
  expect((await visitor.get(`/u/${owner.user.username}`)).body).toMatch(/^(?!.*secret)(?=.*>inside<)(?=.*>Late<)/s);
  expect(await outcomeOf(owner.patch('/api/blocks/demo', { title: 'youtu.be/secr…' }))).toBe('400 title_invalid');
});
