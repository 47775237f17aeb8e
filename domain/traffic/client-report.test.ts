import { forClient, sentencesForClient } from './client-report';

const blocks = [
  { id: 'club', kind: 'group', title: 'Club', gate: { type: 'code', code: 'members' } },
  { id: 'duet', kind: 'link', title: 'Duet', url: 'https://secret.example/duet', groupId: 'club', gate: null },
];
const present = { blocks, deletedSecrets: [], otherIds: ['short'] };

test('a client gets no sentence about a link of a coded group', () => {
  const sentences = [
    { text: 'Clicks fell by 40.', query: {} },
    { text: '“Duet” was hidden.', query: { linkId: 'duet' } },
  ];
  expect(sentencesForClient({ isComparable: true, sentences }, present)).toEqual(['Clicks fell by 40.']);
});

test("a deleted link's address is not given as its title either, and a short link's stays", () => {
  const row = (linkId, title, isDeleted) => ({ linkId, title, url: 'https://shop.example/in', isDeleted, history: [] });
  const topLinks = [row('a', 'shop.example/in', true), row('b', 'Tickets', true), row('short', '/in', false)];
  expect(forClient({ topLinks }, present).topLinks.map(({ title, url }) => [title, url])).toEqual([
    ['…', ''],
    ['Tickets', ''],
    ['/in', 'https://shop.example/in'],
  ]);
});
