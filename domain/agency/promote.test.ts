import fc from 'fast-check';
import { parseNewBlock } from '../blocks/block';
import { LIMITS } from '../limits';
import { decide } from '../page/decide';
import { decideOnDraft } from '../page/edit-draft';
import { evolve, noPage } from '../page/page';
import { followSchedule } from '../page/switches';
import { withoutPromotions, withPresentPromotions } from './promoted-blocks';
import { endingAt, parsePromotedBlocks } from './promotion';

const TIME = '2025-01-01T00:00:00.000Z';
const run = (page, { onDraft = false, ...command }) =>
  (onDraft ? decideOnDraft : decide)(page, command, Date.parse(TIME)).reduce(
    (state, event) => evolve(state, event, TIME),
    page,
  );

const link = (id, fields = {}) =>
  parseNewBlock({ id, kind: 'link', title: id, url: `https://${id}.example`, ...fields });
const add = (id, fields = {}) => ({ type: 'AddBlock', block: link(id, fields) });
const edit = (blockId, changes) => ({ type: 'UpdateBlock', blockId, changes });
const remove = (linkId) => ({ type: 'RemoveItem', list: 'blocks', linkId });
const arrange = (ids) => ({ type: 'ArrangeBlocks', blockIds: [...ids] });
const promote = (blocks, { id = 'festival', position = 'top' } = {}) => ({
  type: 'Promote',
  name: 'Festival',
  promotion: { id, position, blocks: [...blocks].map((block) => (typeof block === 'string' ? link(block) : block)) },
});
const withdraw = promote([]);

const start = [
  { type: 'CreatePage', ownerId: 'mira', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
  ...[...'abc'].map((id) => add(id)),
].reduce(run, noPage);
const after = (...commands) => commands.reduce(run, start);
const orderOf = (page) => page.blocks.items.map(({ id }) => id).join('');
const blockOf = (page, id) => page.blocks.items.find((block) => block.id === id);

test.each([
  ['goes to the top', [promote('xy')], 'xyabc'],
  ['goes to the bottom', [promote('xy', { position: 'bottom' })], 'abcxy'],
  ['moves to its new end', [promote('xy'), promote('xy', { position: 'bottom' })], 'abcxy'],
  ['keeps the places that the page gave it', [promote('xy'), arrange('axbcy'), promote('wxvyz')], 'awxbcvyz'],
  ['leaves a moved block where it is when another goes', [promote('xy'), arrange('xabcy'), promote('y')], 'abcy'],
  ['puts replacements in the same place', [promote('x'), arrange('abxc'), promote('yz')], 'abyzc'],
  ['reorders its own blocks', [promote('xy'), promote('yx')], 'yxabc'],
  [
    'does not bring back what the page deleted',
    [promote('xy'), remove('x'), promote([link('x', { title: 'New' }), 'y'])],
    'yabc',
  ],
  ['takes even an edited block away', [promote('x'), edit('x', { title: 'Mine' }), add('d'), withdraw], 'abcd'],
  ['leaves another promotion alone', [promote('x'), promote('y', { id: 'tour' }), withdraw], 'yabc'],
])('a promotion %s', (_name, commands, order) => expect(orderOf(after(...commands))).toBe(order));

test('an edit reaches every field but those that the page has changed', () => {
  const page = after(
    promote('x'),
    edit('x', { title: 'Mine' }),
    promote([link('x', { title: 'Theirs', url: 'https://new.example' })]),
  );
  expect(blockOf(page, 'x')).toMatchObject({ title: 'Mine', url: 'https://new.example' });
});

test("a page's own link outlasts a promotion's group that it was put into", () => {
  const group = parseNewBlock({ id: 'g', kind: 'group', title: 'Acts' });
  const ending = promote(endingAt([group], new Date('2025-02-01'), 'UTC'));
  expect(blockOf(after(ending, edit('a', { groupId: 'g' }), withdraw), 'a')).toMatchObject({
    groupId: null,
    isActive: true,
    scheduling: null,
  });
});

test('a draft neither drops a promotion that began after it, nor brings back one that has ended', () => {
  const [drafted, publish] = [[{ type: 'StartDraft' }, { ...add('d'), onDraft: true }], { type: 'PublishDraft' }];
  expect(orderOf(after(...drafted, promote('x'), publish))).toBe('xabcd');
  expect(orderOf(after(promote('x'), ...drafted, withdraw, publish))).toBe('abcd');
});

test('nothing brings a withdrawn one back: no edited draft, going back, History, Undo or the trash', () => {
  const [during, deleted] = [after(promote('x')), after(promote('x'), remove('x'))];
  const drafting = (command) => [promote('x'), { type: 'StartDraft' }, { ...command, onDraft: true }];
  const edited = after(...drafting(edit('x', { title: 'Mine' })), withdraw, { type: 'PublishDraft' });
  const waiting = after(...drafting(remove('x')), { type: 'PublishDraft', until: '2025-02-01' }, withdraw);
  const restored = after(promote('x'), withdraw, add('d'), { type: 'RestoreVersion', past: during });
  const undone = after(promote('x'), remove('x'), withdraw, { type: 'Undo', before: during, after: deleted });
  expect([edited, followSchedule(waiting, Infinity).page, restored, undone].map(orderOf)).toEqual(Array(4).fill('abc'));
  expect(() => run(run(deleted, withdraw), { type: 'RestoreItem', list: 'blocks', linkId: 'x' })).toThrow(
    /not found|no longer|does not exist/i,
  );
});

test('a block that comes back has the corrections made meanwhile, keeps its own, and goes on following', () => {
  const corrected = (url) => promote([link('x', { title: 'Theirs', url })]);
  const edited = [promote('x'), edit('x', { title: 'Mine' })];
  const drafted = [{ type: 'StartDraft' }, { ...remove('x'), onDraft: true }];
  const [during, deleted] = [after(...edited), after(...edited, remove('x'))];
  const waiting = after(...edited, ...drafted, { type: 'PublishDraft', until: '2025-02-01' });
  const [second, third] = ['https://second.example', 'https://third.example'];
  for (const page of [
    followSchedule(run(waiting, corrected(second)), Infinity).page,
    run(run(deleted, corrected(second)), { type: 'Undo', before: during, after: deleted }),
    run(run(deleted, corrected(second)), { type: 'RestoreItem', list: 'blocks', linkId: 'x' }),
  ]) {
    expect(blockOf(page, 'x')).toMatchObject({ title: 'Mine', url: second });
    expect(blockOf(run(page, corrected(third)), 'x')).toMatchObject({ title: 'Mine', url: third });
  }
});

test('restoring a version leaves a running one as it is', () => {
  const newer = promote([link('x', { title: 'Newer' })]);
  for (const past of [start, after(promote('x'))]) {
    const page = after(promote('x'), newer, add('d'), { type: 'RestoreVersion', past });
    expect([orderOf(page), blockOf(page, 'x').title]).toEqual(['xabc', 'Newer']);
  }
});

test("a block's own schedule ends no later than the promotion", () => {
  const own = [null, { start: '2025-01-02' }, { end: '2025-01-03' }, { end: '2026-01-01' }];
  const blocks = own.map((times) => link('x', { scheduling: times && { ...times, timezone: 'Europe/Oslo' } }));
  const end = '2025-02-01T00:00:00.000Z';
  expect(endingAt(blocks, new Date(end), 'UTC').map(({ scheduling }) => [scheduling.start, scheduling.end])).toEqual([
    [undefined, end],
    ['2025-01-02', end],
    [undefined, '2025-01-03'],
    [undefined, end],
  ]);
});

test('a copy of the page has none', () => expect(orderOf(withoutPromotions(after(promote('xy'))))).toBe('abc'));

test('a page takes only so many, and forgets those whose blocks it has deleted', () => {
  const many = (from) => Array.from({ length: LIMITS.promotionsOnPage }, (_, n) => `p${from + n}`);
  const full = after(...many(0).map((id) => promote([id], { id })));
  expect(() => run(full, promote('x'))).toThrow(/already shows 10 promotions/);
  const again = [...many(0).map(remove), ...many(10).map((id) => promote([id], { id }))].reduce(run, full);
  expect(again.promotions.map(({ id }) => id)).toEqual(many(10));
});

test("whatever is done in between, a repeat changes nothing, and withdrawing leaves exactly the page's own blocks", () => {
  const promoted = fc.tuple(fc.shuffledSubarray([...'wxyz']), fc.constantFrom('top', 'bottom'), fc.nat(2));
  const step = fc.oneof(
    promoted.map(
      ([ids, position, n]) =>
        () =>
          promote(
            ids.map((id) => link(id, { title: `v${n}` })),
            { position },
          ),
    ),
    fc.tuple(fc.nat(), fc.constantFrom('edit', 'remove', 'move', 'add')).map(([n, what]) => (page) => {
      const ids = page.blocks.items.map(({ id }) => id);
      const id = ids[n % ids.length];
      if (what === 'add' || !id) return add(`own${page.version}`);
      return {
        edit: edit(id, { title: `own${n}` }),
        remove: remove(id),
        move: arrange([...ids.filter((each) => each !== id), id]),
      }[what];
    }),
  );
  const own = (page) => page.blocks.items.filter(({ id }) => !'wxyz'.includes(id));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      let page = start;
      for (const command of steps.map((make) => () => make(page))) {
        const next = command();
        const changed = run(page, next);
        if (next.type === 'Promote') expect([own(changed), run(changed, next)]).toEqual([own(page), changed]);
        expect(new Set(changed.blocks.items.map(({ id }) => id)).size).toBe(changed.blocks.items.length);
        page = changed;
      }
      expect(run(page, withdraw).blocks.items).toEqual(own(page));
    }),
  );
});

test('its blocks never take an id that the promotion has not given out', () => {
  const inputs = [{ id: 'g', kind: 'group', title: 'Acts' }, link('known', { groupId: 'g' }), link('known'), link('a')];
  expect(
    parsePromotedBlocks(inputs, ['known'], (index) => `new${index}`).map(({ id, groupId }) => [id, groupId]),
  ).toEqual([
    ['new0', undefined],
    ['known', 'new0'],
    ['new2', null],
    ['new3', null],
  ]);
});

test('a refusal says which of its blocks is wrong', () => {
  expect(() => parsePromotedBlocks([link('a'), { kind: 'poem' }], [], String)).toThrow(/^Number 2 of its blocks: kind/);
});

test('a restore leaves promoted blocks where that version had them, as they are now', () => {
  const past = after(promote('x'), arrange('axbc'));
  const page = run(past, promote([link('x', { title: 'Corrected' }), 'y']));
  expect(withPresentPromotions(past, page).blocks.map(({ title }) => title)).toEqual(['y', 'a', 'Corrected', 'b', 'c']);
});

test("a deleted group does not bring back a withdrawn promotion's link", () => {
  const group = { type: 'AddBlock', block: { id: 'g', kind: 'group' } };
  const restore = { type: 'RestoreItem', list: 'blocks', linkId: 'g' };
  expect(orderOf(after(promote('x'), group, edit('x', { groupId: 'g' }), remove('g'), withdraw, restore))).toBe('abcg');
});
