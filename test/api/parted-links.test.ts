// What a group hides or locks stays so when its links are met without it.
import { workspaceOf } from '../support/agency';
import { Client, publishedPage, signUp } from '../support/client';
import { addPage, outcomeOf } from '../support/team';
import { useSharedServer } from '../support/use-server';

const server = useSharedServer();

const add = async (owner, ...blocks) => {
  for (const block of blocks) await owner.must('POST', '/api/blocks', block);
};
const link = (id, fields = {}) => ({ id, kind: 'link', title: id, url: `https://secret.example/${id}`, ...fields });
const CODE = { type: 'code', code: 'members' };
const fileOf = async (owner) => Buffer.from(JSON.stringify(await owner.page()));
const secretsIn = (text) => String(text).match(/secret\.example[\w/-]*/g);
async function sharedReport(owner) {
  await owner.stats();
  const { url } = await owner.must('POST', '/api/analytics/shares', { range: 'all' });
  return JSON.stringify(
    await new Client(server).must('POST', '/api/analytics/shares/open', { token: url.replace(/.*=/, '') }),
  );
}
const click = async ({ owner, visitor, pageId }, linkId) =>
  expect(
    (await visitor.track(pageId, { type: 'click', linkId, pageVersion: (await owner.page()).version })).status,
  ).toBe(204);

test.each([
  ['hidden', { isActive: false }],
  ['scheduled', { scheduling: { start: '2090-01-01T00:00', timezone: 'UTC' } }],
])('the imported links of a %s group stay unseen', async (_name, fields) => {
  const source = await signUp(server);
  await add(source, { id: 'g', kind: 'group', ...fields }, link('unreleased', { groupId: 'g' }));
  const { owner, visitor, path } = await publishedPage(server);
  await add(
    owner,
    { id: 'mine', kind: 'group', layout: 'grid' },
    link('a', { url: 'https://open.example', groupId: 'mine' }),
  );
  await owner.must('POST', '/api/import?apply=true', await fileOf(source));
  expect(secretsIn((await visitor.get(path)).body)).toBe(null);
});

test('an imported link is not dropped for its hidden twin', async () => {
  const [source, target] = [await signUp(server), await signUp(server)];
  await add(
    source,
    link('old', { url: 'https://shop.example', isActive: false }),
    link('now', { url: 'https://shop.example' }),
  );
  await target.must('POST', '/api/import?apply=true', await fileOf(source));
  expect((await target.page()).blocks.filter(({ isActive }) => isActive).map(({ title }) => title)).toEqual(['now']);
});

test("a link behind its group's code stays shut on a page that had the group before", async () => {
  const owner = await signUp(server);
  const [template, page] = [await addPage(owner), await addPage(owner)];
  await add(
    template,
    { id: 'club', kind: 'group', title: 'Club' },
    link('a', { url: 'https://open.example', groupId: 'club' }),
  );
  const { path } = await workspaceOf(owner, [template.pageId, page.pageId]);
  const apply = () => owner.must('POST', `${path}/look`, { pageIds: [page.pageId], templateId: template.pageId });
  await apply();
  await page.publish();
  await template.must('PATCH', '/api/blocks/club', { gate: CODE });
  await add(template, link('presale', { groupId: 'club' }));
  await apply();
  expect(secretsIn((await new Client(server).get(`/u/${page.username}`)).body)).toBe(null);
});

test("a shared report does not name a coded group's links", async () => {
  const page = await publishedPage(server);
  // The title that pasting or importing a bare address gives.
  await add(
    page.owner,
    { id: 'club', kind: 'group', title: 'Club', gate: CODE },
    link('in', { title: 'secret.example/in', groupId: 'club' }),
  );
  await click(page, 'in');
  expect(secretsIn(await sharedReport(page.owner))).toBe(null);
});

test('a shared report does not give an address that was only ever behind a code', async () => {
  const page = await publishedPage(server);
  await add(page.owner, link('tickets', { gate: CODE }));
  await click(page, 'tickets');
  await page.owner.must('PATCH', '/api/blocks/tickets', { url: 'https://open.example/tickets', gate: null });
  expect(secretsIn(await sharedReport(page.owner))).toBe(null);
});

test('a link that outlives its group does not show its address as its title, and can be hidden', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await add(
    owner,
    { id: 'club', kind: 'group', title: 'Club', gate: CODE },
    link('in', { title: 'secret.example/in', groupId: 'club' }),
  );
  for (const id of ['in', 'club']) await owner.must('DELETE', `/api/blocks/${id}`);
  await owner.must('POST', '/api/blocks/in/restore');
  const shown = secretsIn((await visitor.get(path)).body);
  expect([shown, await outcomeOf(owner.patch('/api/blocks/in', { isActive: false }))]).toEqual([null, '200']);
});

test('a link of a hidden group stays hidden when it outlives the group', async () => {
  const { owner, visitor, path } = await publishedPage(server);
  await add(owner, { id: 'g', kind: 'group', isActive: false }, link('unreleased', { groupId: 'g' }));
  for (const id of ['unreleased', 'g']) await owner.must('DELETE', `/api/blocks/${id}`);
  await owner.must('POST', '/api/blocks/unreleased/restore');
  expect(secretsIn((await visitor.get(path)).body)).toBe(null);
});

test('letter case and spaces do not count in any language', async () => {
  const { owner, visitor, pageId } = await publishedPage(server);
  const pairs = [
    ['İSTANBUL', 'istanbul'],
    ['kırmızı', 'KIRMIZI'],
    ['Straße', 'STRASSE'],
    ['ΚΑΛΟΣ ΦΙΛΟΣ', 'ΚΑΛΟΣΦΙΛΟΣ'],
    ["rock'n'roll", 'rock’n’roll'],
  ];
  const refused = [];
  for (const [index, [code, typed]] of pairs.entries()) {
    await add(owner, link(`l${index}`, { gate: { type: 'code', code } }));
    if ((await visitor.post('/api/unlock', { pageId, blockId: `l${index}`, code: typed })).status !== 200)
      refused.push(typed);
  }
  expect(refused).toEqual([]);
});

test('other dates, another feed and another release are not "already on your page"', async () => {
  const [source, target] = [await signUp(server), await signUp(server)];
  const blocks = (name, day) => [
    { kind: 'dates', dates: [{ day, place: name }] },
    { kind: 'feed', url: `https://paper.example/${name}` },
    { kind: 'release', title: 'New single', services: [`https://music.example/${name}`] },
  ];
  await add(source, ...blocks('Oslo', '2090-01-01'));
  await add(target, ...blocks('Rome', '2091-02-02'));
  expect((await target.must('POST', '/api/import', await fileOf(source))).skipped).toEqual([]);
});

test('a report that is shared as of a moment gives no address that was deleted since', async () => {
  const page = await publishedPage(server);
  await add(page.owner, link('tickets', { gate: CODE }));
  await click(page, 'tickets');
  await page.owner.stats();
  const { url } = await page.owner.must('POST', '/api/analytics/shares', { asOf: new Date().toISOString() });
  await page.owner.must('DELETE', '/api/blocks/tickets');
  const { report } = await page.visitor.must('POST', '/api/analytics/shares/open', { token: url.replace(/.*=/, '') });
  expect(report.topLinks).toMatchObject([{ title: 'tickets', url: '' }]);
});
