import { signUp } from '../support/client';
import { addSortableLinks } from '../support/sortable-page';
import { useServer } from '../support/use-server';
import { eventually, times } from '../support/wait';

const server = useServer();

const titles = ({ links }) => links.map(({ title }) => title).join('');

test('proposes an order from the positions that visitors saw, and applies it as one event', async () => {
  const owner = await signUp(server);
  const [a, b, c] = await addSortableLinks(owner);
  await owner.put('/api/links/order', { ids: [b.id, a.id, c.id] });
  await owner.patch(`/api/links/${b.id}`, { isPinned: true });
  const { version } = await owner.page();

  const proposal = await owner.must('GET', '/api/auto-sort');
  expect(proposal.links).toMatchObject([
    { title: 'B', reason: 'Pinned' },
    { title: 'C', from: 3, to: 2, reason: expect.stringContaining('60 clicks in 300 views in position 3') },
    { title: 'A', reason: expect.stringContaining('in position 1') },
  ]);
  expect((await owner.post('/api/auto-sort', { ids: [c.id, b.id, a.id] })).body.code).toBe('proposal_outdated');
  expect(titles(await owner.must('POST', '/api/auto-sort', { ids: proposal.ids }))).toBe('BCA');
  expect((await owner.must('GET', '/api/history')).changes[0]).toMatchObject({
    version: version + 1,
    origin: 'auto-sort',
  });
});

test('the daily run sorts only pages that opted in and were not reordered today', async () => {
  const [daily, manual, reordered] = await Promise.all(times(3, () => signUp(server)));
  for (const owner of [daily, manual, reordered]) {
    const [a, b, c] = await addSortableLinks(owner);
    await owner.patch('/api/page', { settings: { autoSort: owner === manual ? 'manual' : 'daily' } });
    if (owner === reordered) await owner.put('/api/links/order', { ids: [b.id, a.id, c.id] });
  }
  await server.restart();
  await eventually(async () => expect(titles(await daily.page())).toBe('CAB'));
  expect([titles(await manual.page()), titles(await reordered.page())]).toEqual(['ABC', 'BAC']);
});
