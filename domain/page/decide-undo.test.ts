import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
import { contentOf } from './content';
import { decide } from './decide';
import { parseNewLink } from './link';
import { evolve, noPage } from './page';

const TIME = '2025-01-01T00:00:00.000Z';
const eventsOf = (page, command) => decide(page, command, Date.parse(TIME));
const run = (page, command) => eventsOf(page, command).reduce((state, event) => evolve(state, event, TIME), page);

const link = (id) => ({ id, title: id, url: `https://${id}.example` });
const add = (id) => ({ type: 'AddBlock', block: { ...link(id), kind: 'link' } });
const edit = (linkId, changes) => ({ type: 'UpdateLink', linkId, changes });
const remove = (linkId) => ({ type: 'RemoveItem', list: 'links', linkId });
const reorder = (ids) => ({ type: 'ReorderLinks', list: 'links', linkIds: [...ids] });
const theme = (themeId) => ({ type: 'ApplyTheme', themeId });
const style = (changes) => ({ type: 'CustomizeTheme', changes });
const profile = (changes) => ({ type: 'UpdatePage', changes });

const start = [
  { type: 'CreatePage', ownerId: 'mira', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
  ...[...'abc'].map(add),
  style({ linkTextColor: 'navy' }),
].reduce(run, noPage);

const importing = (ids) => ({
  type: 'Import',
  basedOnVersion: start.version,
  content: { profile: { bio: 'Imported' }, blocks: [...ids].map((id) => parseNewLink(link(id))), socialLinks: [] },
});

function undoing(action, later = []) {
  const after = run(start, action);
  const [page, undo] = [later.reduce(run, after), { type: 'Undo', before: start, after }];
  return { events: eventsOf(page, undo), page: run(page, undo) };
}

const idsOf = (page) => page.blocks.items.map(({ id }) => id).join('');

test('an import goes, and a link that was hidden since stays hidden', () => {
  const { page } = undoing(importing('xy'), [edit('b', { isActive: false }), add('z')]);
  expect([idsOf(page), page.bio, page.blocks.items[1].isActive]).toEqual(['abcz', '', false]);
});

test('a theme goes, the own look comes back, and a style that was set since stays', () => {
  expect(undoing(theme('neon'), [style({ spacing: 'compact' })]).events).toEqual([
    { type: 'ThemeRestored', theme: { id: 'default', customSettings: { linkTextColor: 'navy', spacing: 'compact' } } },
  ]);
});

test('a deletion comes back in its place, as a small event', () => {
  const { events, page } = undoing(remove('b'), [add('z')]);
  expect([events.map(({ type }) => type), idsOf(page)]).toEqual([['BlockRestored'], 'abcz']);
});

test('an addition goes, as a small event', () => {
  expect(undoing(add('x'), [add('z')]).events).toEqual([{ type: 'BlockRemoved', blockId: 'x' }]);
});

test('a bio goes back as a change of the bio, which does not postpone auto-sort', () => {
  const { events, page } = undoing(profile({ bio: 'One' }));
  expect([events, page.reorderedAt]).toEqual([[{ type: 'ProfileUpdated', changes: { bio: '' } }], null]);
});

test('a larger change stores only what differs, and leaves the other blocks the same objects', () => {
  const { events, page } = undoing(importing('xy'));
  const changes = { profile: { bio: '' }, blocks: { put: [], removed: ['x', 'y'] } };
  expect([events, page.reorderedAt]).toEqual([[{ type: 'ChangeUndone', version: start.version + 1, changes }], null]);
  expect(page.blocks.items.filter((block) => start.blocks.items.includes(block))).toHaveLength(3);
});

test('the field of a link that was not edited again goes back', () => {
  const action = edit('a', { title: 'One', url: 'one.example' });
  expect(undoing(action, [edit('a', { url: 'two.example' })]).events).toEqual([
    { type: 'BlockUpdated', blockId: 'a', changes: { title: 'a' } },
  ]);
});

test('of two deleted groups, the first comes back with its links too', () => {
  const grouping = (id, linkId) => [
    { type: 'AddBlock', block: { id, kind: 'group' } },
    { type: 'UpdateBlock', blockId: linkId, changes: { groupId: id } },
    { type: 'RemoveItem', list: 'blocks', linkId: id },
  ];
  const restore = { type: 'RestoreItem', list: 'blocks', linkId: 'G' };
  expect(idsOf([...grouping('G', 'a'), ...grouping('H', 'b'), restore].reduce(run, start))).toBe('cGa');
});

test('the trash forgets its oldest blocks before it outgrows a page', () => {
  const legalText = '語'.repeat(50_000);
  const page = [...'0123456789']
    .flatMap((id) => [
      { type: 'AddBlock', block: { id, kind: 'footer', legalText } },
      { type: 'RemoveItem', list: 'blocks', linkId: id },
    ])
    .reduce(run, start);
  expect(page.blocks.trash.map(({ link }) => link.id).join('')).toBe('456789');
});

test('an order goes back around links that came and went since', () => {
  expect(idsOf(undoing(reorder('cba'), [add('z'), remove('b')]).page)).toBe('acz');
});

test.each([
  [theme('neon'), theme('ocean')],
  [reorder('cba'), reorder('bca')],
  [profile({ bio: 'One' }), profile({ bio: 'Two' })],
  [edit('a', { url: 'one.example' }), edit('a', { url: 'two.example' })],
])('%j stays overruled by %j', (action, later) => {
  expect(undoing(action, [later]).events).toEqual([]);
});

test('undoing any action leaves the page as the unrelated ones alone would have', () => {
  const text = fc.constantFrom('One', 'Two');
  const actions = fc.oneof(
    fc.constantFrom(add('x'), remove('a'), importing('xy'), reorder('cba'), theme('neon'), theme('default')),
    text.map((title) => edit('a', { title })),
    text.map((bio) => profile({ bio })),
    fc.constantFrom('red', null).map((linkTextColor) => style({ linkTextColor })),
  );
  const unrelated = fc.oneof(
    fc.constantFrom(add('p'), add('q'), remove('b'), remove('p'), style({ spacing: 'compact' })),
    fc.boolean().map((isActive) => edit('c', { isActive })),
    text.map((displayName) => profile({ displayName })),
  );
  const runIfAllowed = (page, command) => (problemWith(() => run(page, command)) ? page : run(page, command));
  fc.assert(
    fc.property(actions, fc.array(unrelated, { maxLength: 6 }), (action, later) => {
      const after = run(start, action);
      const undone = run(later.reduce(runIfAllowed, after), { type: 'Undo', before: start, after });
      expect(contentOf(undone)).toEqual(contentOf(later.reduce(runIfAllowed, start)));
    }),
  );
});
