import { forClient, sentencesForClient } from './client-report';

const blocks = [
  { id: 'club', kind: 'group', title: 'Club', gate: { type: 'code', code: 'members' } },
  { id: 'duet', kind: 'link', title: 'Duet', url: 'https://secret.example/duet', groupId: 'club', gate: null },
];
const present = { blocks, deletedSecrets: [], otherIds: ['short'] };
const row = (linkId, title, isDeleted) => ({ linkId, title, url: 'https://shop.example/in', isDeleted, history: [] });

test('a client gets no sentence about a link of a coded group, or a deleted one that is named by its address', () => {
  const sentences = [
    { text: 'Clicks fell by 40.', query: {} },
    { text: '“Duet” was hidden.', query: { linkId: 'duet' } },
    { text: '“shop.example/in” was deleted.', query: { linkId: 'a' } },
  ];
  const report = { topLinks: [], previousRows: { topLinks: [row('a', 'shop.example/in', true)] } };
  expect(sentencesForClient({ isComparable: true, sentences }, report, present)).toEqual(['Clicks fell by 40.']);
});

test("a deleted link's address is not given as its title either, and a short link's stays", () => {
  const topLinks = [row('a', 'shop.example/in', true), row('b', 'Tickets', true), row('short', '/in', false)];
  expect(forClient({ topLinks }, present).topLinks.map(({ title, url }) => [title, url])).toEqual([
    ['…', ''],
    ['Tickets', ''],
    ['/in', 'https://shop.example/in'],
  ]);
});
