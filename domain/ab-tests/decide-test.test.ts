import fc from 'fast-check';
import { topLevel } from '../blocks/nesting';
import { decide } from '../page/decide';
import { evolve, noPage } from '../page/page';
import { publicView } from '../page/public-view';

const TIME = '2025-01-01T00:00:00.000Z';
const run = (page, ...commands) =>
  commands.reduce(
    (state, command) => decide(state, command, 0).reduce((next, event) => evolve(next, event, TIME), state),
    page,
  );
const add = (id, fields = {}) => ({
  type: 'AddBlock',
  block: { id, kind: 'link', title: id, url: 'a.example', ...fields },
});
const start = (blockId, aspect, b) => ({ type: 'StartTest', blockId, aspect, b });

const page = run(
  noPage,
  { type: 'CreatePage', ownerId: 'o', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
  add('one'),
  { type: 'AddBlock', block: { id: 'shop', kind: 'group' } },
  add('mug', { groupId: 'shop' }),
  add('two'),
  add('cap', { groupId: 'shop' }),
  { type: 'AddBlock', block: { id: 'words', kind: 'heading', title: 'More' } },
  { type: 'UpdatePage', changes: { isPublished: true } },
);

test('adopting B leaves the page just as B showed it, and keeping A as it was', () => {
  const tests = fc.oneof(
    fc.constantFrom('one', 'shop', 'cap').map((id) => start(id, 'title', 'Other')),
    fc.constantFrom('one', 'mug').map((id) => start(id, 'picture', 'f'.repeat(24))),
    fc.constantFrom(
      start('one', 'position', 4),
      start('two', 'position', 1),
      start('shop', 'position', 3),
      start('cap', 'position', 1),
    ),
  );
  fc.assert(
    fc.property(tests, (command) => {
      const running = run(page, command);
      const { blocks, test } = publicView(running, 0);
      expect(blocks).toEqual(publicView(page, 0).blocks);
      expect(test.blocks).not.toEqual(blocks);
      for (const [kept, shown] of [
        ['a', blocks],
        ['b', test.blocks],
      ]) {
        const end = { type: 'EndTest', testId: test.id, kept };
        const ended = run(running, end, end);
        expect(publicView(ended, 0)).toEqual({ ...publicView(page, 0), blocks: shown });
        expect(ended.pastTests).toMatchObject([{ id: test.id, kept, endedIn: test.id + 1 }]);
      }
    }),
  );
});

test('a position counts among the blocks beside it', () => {
  const { test } = publicView(run(page, start('two', 'position', 1)), 0);
  expect(topLevel(test.blocks).map(({ id }) => id)).toEqual(['two', 'one', 'shop', 'words']);
});

test('a link that joins a group counts in its test, and keeps its clicks when it is deleted', () => {
  const removal = { type: 'RemoveItem', list: 'blocks', linkId: 'pin' };
  const running = run(page, start('shop', 'title', 'Store'), add('pin', { groupId: 'shop' }), add('last'), removal);
  const ended = run(running, { type: 'EndTest', testId: running.test.id, kept: 'a' }, add('late', { groupId: 'shop' }));
  expect(ended.pastTests).toMatchObject([{ goalIds: ['shop', 'mug', 'cap', 'pin'] }]);
});

test.each([
  ['renaming it', 'title', { type: 'UpdateBlock', blockId: 'two', changes: { title: 'New' } }, true],
  ['deleting it', 'title', { type: 'RemoveItem', list: 'blocks', linkId: 'two' }, true],
  ['deleting one above it', 'position', { type: 'RemoveItem', list: 'blocks', linkId: 'one' }, true],
  ['deleting one above it', 'title', { type: 'RemoveItem', list: 'blocks', linkId: 'one' }, false],
  ['adding one', 'position', add('last'), false],
])('%s, in a test of its %s', (_, aspect, edit, endsIt) => {
  const { test, pastTests } = run(page, start('two', aspect, aspect === 'title' ? 'Other' : 1), edit);
  expect([test === null, pastTests.map(({ kept }) => kept)]).toEqual([endsIt, endsIt ? [null] : []]);
});

test.each([
  [[start('words', 'title', 'Other')], 'title of this heading cannot be tested'],
  [[start('one', 'title', ' one ')], 'That is the title that it has now'],
  [[start('one', 'title', '')], 'Title is required'],
  [[start('mug', 'position', 3)], 'from 1 to 2'],
  [[start('one', 'title', 'A'), start('two', 'title', 'B')], 'one test at a time'],
  [[{ type: 'EndTest', testId: 3, kept: 'b' }], 'not running'],
])('%j is refused', (commands, message) => {
  expect(() => run(page, ...commands)).toThrow(message);
});
