import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
import { isSame } from '../changes';
import { describeChange, wordSummary } from '../history/describe-change';
import { noticeOfTakingBack, takenBack } from '../history/describe-switch';
import { describePath } from '../history/names';
import { word } from '../messages/message';
import { contentOf } from '../page/content';
import { decide } from '../page/decide';
import { withoutChange } from '../page/decide-undo';
import { reviewDraft } from '../page/draft-review';
import { decideOnDraft } from '../page/edit-draft';
import { evolve, noPage } from '../page/page';
import { dueSwitch } from '../page/switches';
import { idOfConflict } from './describe-conflict';
import { ORDER } from './merge';

const TIME = '2100-01-01T00:00:00.000Z';
const NOW = Date.parse(TIME);

/** Through JSON, as the log stores them. */
const apply = (page, events) =>
  JSON.parse(JSON.stringify(events)).reduce((state, event) => evolve(state, event, TIME), page);
const runWith = (decider) => (page, command) => apply(page, decider(page, command, NOW));
const [run, runOnDraft] = [runWith(decide), runWith(decideOnDraft)];

const add = (id, kind, fields) => ({ type: 'AddBlock', block: { id, kind, ...fields } });
const addLink = (id, more) => add(id, 'link', { title: id, url: `https://${id}.example`, ...more });
const update = (blockId, changes, expected) => ({ type: 'UpdateBlock', blockId, changes, expected });
const remove = (linkId) => ({ type: 'RemoveItem', list: 'blocks', linkId });
const blockIn = (page, id) => page.blocks.items.find((block) => block.id === id);
const SPOTIFY = 'https://open.spotify.com/album/';

const start = [
  { type: 'CreatePage', ownerId: 'mira', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
  ...['stays', 'a', 'b', 'c'].map((id) => addLink(id)),
  add('tour', 'dates', { dates: [1, 2, 3].map((day) => ({ day: `2100-06-0${day}`, place: `Town ${day}` })) }),
  add('single', 'release', { title: 'Single', services: [`${SPOTIFY}1`] }),
  { type: 'AddSocialLink', link: { id: 'icon', platform: 'github', username: 'mira' } },
  { type: 'UpdatePage', changes: { isPublished: true } },
].reduce(run, noPage);

describe('for any edits on two sides', () => {
  const text = fc.constantFrom('One', 'Two', 'Three');
  const link = fc.constantFrom('a', 'b', 'c', 'x');
  const index = fc.nat(2);
  const dates = (change) => (page) => update('tour', { dates: change(blockIn(page, 'tour')?.dates ?? []) });
  const edits = fc.array(
    fc.oneof(
      fc.tuple(fc.constantFrom('bio', 'displayName'), text).map(([name, value]) => () => ({
        type: 'UpdatePage',
        changes: { [name]: value },
      })),
      fc.tuple(link, fc.constantFrom('title', 'price'), text).map(
        ([id, name, value]) =>
          () =>
            update(id, { [name]: value }),
      ),
      fc.constantFrom('x', 'y', 'z').map((id) => () => addLink(id)),
      fc.constantFrom('a', 'b', 'c', 'tour').map((id) => () => remove(id)),
      fc.tuple(index, index).map(([from, to]) => (page) => {
        const ids = page.blocks.items.map(({ id }) => id);
        return { type: 'ArrangeBlocks', blockIds: ids.toSpliced(to * 2, 0, ...ids.splice(from * 2, 1)) };
      }),
      fc
        .tuple(index, fc.constantFrom('place', 'venue'), text)
        .map(([at, name, value]) =>
          dates((list) => list.map((date, each) => (each === at ? { ...date, [name]: value } : date))),
        ),
      index.map((at) => dates((list) => list.toSpliced(at, 1))),
      fc.tuple(index, text).map(([day, place]) => dates((list) => [...list, { day: `2100-07-0${day + 1}`, place }])),
      fc.constantFrom('neon', 'ocean').map((themeId) => () => ({ type: 'ApplyTheme', themeId })),
      fc
        .constantFrom({ linkTextColor: 'red' }, { linkTextColor: 'navy' }, { spacing: 'compact' })
        .map((changes) => () => ({ type: 'CustomizeTheme', changes })),
      fc.boolean().map((isActive) => () => ({ type: 'UpdateSocialLink', linkId: 'icon', changes: { isActive } })),
    ),
    { maxLength: 6 },
  );
  const editedBy = (runner, edition) => (page, make) => {
    let edited = page;
    problemWith(() => (edited = runner(page, make(edition(page)))));
    return edited;
  };
  const onLive = editedBy(run, (page) => page);
  const onDraft = editedBy(runOnDraft, (page) => page.draft.edition);

  /** Every single value of a page under its path, found without the merge's own code. */
  function valuesOf({ theme, blocks, socialLinks, ...profile }, base) {
    const values = new Map(Object.entries(profile));
    const put = (path, fields) =>
      Object.entries(fields).forEach(([name, value]) => values.set(`${path}/${name}`, value));
    put('theme', { id: theme.id, ...theme.customSettings });
    for (const { createdAt, updatedAt, ...icon } of socialLinks) put(`socialLinks/${icon.id}`, icon);
    const oldDateIds = base.blocks.find(({ id }) => id === 'tour')?.dates.map(({ id }) => id) ?? [];
    for (const { createdAt, updatedAt, dates: list = [], ...block } of blocks) {
      put(`blocks/${block.id}`, block);
      for (const { id, ...date } of list)
        put(`blocks/${block.id}/dates/${oldDateIds.includes(id) ? id : JSON.stringify(date)}`, date);
    }
    for (const [at, { id }] of blocks.entries())
      for (const other of blocks.slice(at + 1))
        values.set(`blocks/${ORDER}/${[id, other.id].sort().join('/')}`, id < other.id);
    return values;
  }

  /** `sides` may lose a change only in a conflict, and the `winner` among them not at all. */
  function expectNothingLost(base, sides, result, conflictIds, winner) {
    const [was, is, ...changed] = [base, result, ...sides].map((content) => valuesOf(content, base));
    const isUnder = (id) => (path) => `${path}/`.startsWith(`${id}/`);
    // Two blocks have an order to keep only if neither came or went.
    const counts = (path) => !isUnder(`blocks/${ORDER}`)(path) || [was, is, ...changed].every((each) => each.has(path));
    const changesOf = (side) =>
      [...new Set([...was.keys(), ...side.keys()])].filter(
        (path) => counts(path) && !isSame(side.get(path), was.get(path)),
      );
    const isConflict = (path) => conflictIds.some((id) => isUnder(id)(path));
    const lostOf = (side) => changesOf(side).filter((path) => !isSame(is.get(path), side.get(path)));

    expect(changed.flatMap(lostOf).filter((path) => !isConflict(path))).toEqual([]);
    if (winner) expect(lostOf(changed[sides.indexOf(winner)])).toEqual([]);
    for (const id of conflictIds)
      expect([id, changed.every((side) => changesOf(side).some(isUnder(id)))]).toEqual([id, true]);
    const isMadeUp = (path) => !changed.some((side) => isSame(is.get(path), side.get(path)));
    expect(changesOf(is).filter(isMadeUp)).toEqual([]);
  }

  function expectToldSwitch(page, base, other) {
    const { events } = dueSwitch(page, Infinity);
    const [{ replaced = [], left = [], deleted = [] }] = events;
    const [paths, after] = [[...replaced, ...left, ...deleted], apply(page, events)];
    const ids = paths.map((path) => path.map(({ key }) => key).join('/'));
    expectNothingLost(base, [other, contentOf(page)], contentOf(after), ids);
    for (const name of paths.map((path) => word(describePath(path), 'en').slice(1))) {
      expect(wordSummary(describeChange(events[0], page), 'en')).toContain(name);
      expect(word(after.switchNotice.text, 'en')).toContain(name);
    }
  }

  const drafting = (steps) => steps.reduce(onDraft, run(start, { type: 'StartDraft' }));
  const forAll = (check) => fc.assert(fc.property(edits, edits, check), { numRuns: 100 });

  test('a scheduled switch loses a change only where both changed the same thing, and then tells', () => {
    forAll((mine, theirs) => {
      const page = theirs.reduce(onLive, run(drafting(mine), { type: 'PublishDraft', at: '2100-01-02' }));
      expectToldSwitch(page, contentOf(start), contentOf(page.draft.edition));
    });
  });

  test('so does going back', () => {
    forAll((mine, theirs) => {
      const published = run(drafting(mine), { type: 'PublishDraft', until: '2100-01-02' });
      expectToldSwitch(theirs.reduce(onLive, published), contentOf(published), contentOf(start));
    });
  });

  test('so does Undo', () => {
    forAll((mine, theirs) => {
      const after = mine.reduce(onLive, start);
      const page = theirs.reduce(onLive, after);
      const { conflicts } = withoutChange(page, start, after);
      const undone = run(page, { type: 'Undo', before: start, after });
      expectNothingLost(contentOf(after), [start, page].map(contentOf), contentOf(undone), conflicts.map(idOfConflict));
      const notice = noticeOfTakingBack(takenBack(conflicts));
      for (const { path } of conflicts) expect(word(notice, 'en')).toContain(word(describePath(path), 'en').slice(1));
    });
  });

  test('a person who publishes is asked about just those things', () => {
    forAll((mine, theirs) => {
      const page = theirs.reduce(onLive, drafting(mine));
      const { conflicts } = reviewDraft(page, page.draft, NOW, 'en');
      const publishing = (choices) => () => run(page, { type: 'PublishDraft', choices });
      expect(problemWith(publishing({})) !== undefined).toBe(conflicts.length > 0);
      expect(conflicts.filter(({ draft, live }) => draft === live)).toEqual([]);

      const ids = conflicts.map(({ id }) => id);
      const published = publishing(Object.fromEntries(ids.map((id) => [id, 'live'])))();
      const sides = [contentOf(page.draft.edition), contentOf(page)];
      expectNothingLost(contentOf(start), sides, contentOf(published), ids, sides[1]);
    });
  });
});

describe('two editors of one block', () => {
  const { dates } = blockIn(start, 'tour');
  const changing = (index, fields) => dates.with(index, { ...dates[index], ...fields });
  const saved = (name, ...lists) => {
    const id = name === 'dates' ? 'tour' : 'single';
    const expected = { [name]: blockIn(start, id)[name] };
    return blockIn(lists.map((list) => update(id, { [name]: list }, expected)).reduce(run, start), id)[name];
  };

  test('keep their changes to different dates, and to different fields of one', () => {
    expect(
      saved(
        'dates',
        changing(0, { venue: 'Lido' }),
        changing(1, { status: 'soldOut' }),
        changing(0, { time: '20:00' }),
      ),
    ).toMatchObject([{ venue: 'Lido', time: '20:00' }, { status: 'soldOut' }, dates[2]]);
  });

  test('keep two new dates on one day, and the first keeps its id', () => {
    const adding = (place) => [...dates, { day: '2100-07-01', place }];
    const added = saved('dates', adding('Rome'), adding('Oslo'), adding('Oslo')).slice(3);
    expect(added.map(({ id, place }) => `${place} ${id}`).sort()).toEqual(['Oslo 2100-07-01-2', 'Rome 2100-07-01']);
  });

  test("keep each other's services", () => {
    const [spotify, tidal] = [`${SPOTIFY}2`, 'https://tidal.com/album/1'];
    expect(saved('services', [spotify], [`${SPOTIFY}1`, tidal])).toEqual([spotify, tidal]);
  });

  test.each([
    ['one field of a date', 'dates', changing(0, { venue: 'Lido' }), changing(0, { venue: 'SO36' })],
    ['a date that the other deleted', 'dates', dates.slice(1), changing(0, { venue: 'SO36' })],
    ['a list that would be left empty', 'dates', dates.slice(0, 1), dates.slice(1)],
    ['the address of one service', 'services', [`${SPOTIFY}2`], [`${SPOTIFY}3`]],
  ])('conflict over %s', (_what, name, first, second) => {
    expect(() => saved(name, first, second)).toThrow('Someone changed this');
  });

  test.each([null, 'x', [null], [{ id: { toString: 1 } }]])('are refused if they expect %j', (junk) => {
    expect(() => run(start, update('tour', { dates: dates.slice(1) }, { dates: junk }))).toThrow(
      'Someone changed this',
    );
  });
});

describe('a draft and the live page', () => {
  const meeting = (before, mine, theirs) =>
    theirs.reduce(run, mine.reduce(runOnDraft, [...before, { type: 'StartDraft' }].reduce(run, start)));
  const conflictsOf = (page) => reviewDraft(page, page.draft, NOW, 'en').conflicts;
  const published = (page) => run(page, { type: 'PublishDraft' });

  test('conflict over a whole block if its merged fields would break its rules', () => {
    const footer = add('foot', 'footer', { privacyText: 'Private' });
    const page = meeting(
      [footer],
      [update('foot', { legalText: 'Mira' })],
      [update('foot', { legalUrl: 'a.example' })],
    );
    expect(conflictsOf(page)).toEqual([
      {
        id: 'blocks/foot',
        name: '“Legal and privacy”',
        draft: 'Legal text: Mira',
        live: 'Legal link: https://a.example',
      },
    ]);
    expect(blockIn(published(page), 'foot')).toMatchObject({ legalText: 'Mira', legalUrl: '' });
  });

  test("never mix one side's social network with the other's address", () => {
    const icon = (changes) => ({ type: 'UpdateSocialLink', linkId: 'icon', changes });
    const page = meeting([], [icon({ username: 'nova' })], [icon({ platform: 'instagram' })]);
    expect(conflictsOf(page).map(({ name }) => name)).toEqual(['The address of “Instagram”']);
    expect(published(page).socialLinks.items).toMatchObject([{ platform: 'github', url: 'https://github.com/nova' }]);
  });

  test('do not show a link that was put into a hidden group which the other deleted', () => {
    const page = meeting(
      [add('G', 'group', { isActive: false })],
      [remove('G')],
      [addLink('secret', { groupId: 'G' })],
    );
    expect(blockIn(published(page), 'secret')).toMatchObject({ groupId: null, isActive: false });
  });

  test('conflict over the design if one has a new theme and the other new colors, but not a new layout', () => {
    const against = (changes) =>
      meeting([], [{ type: 'ApplyTheme', themeId: 'neon' }], [{ type: 'CustomizeTheme', changes }]);
    const recolored = against({ profileTextColor: '#111111' });
    expect(conflictsOf(recolored).map(({ name }) => name)).toEqual(['The design']);
    expect(published(recolored).theme).toEqual({ id: 'neon', customSettings: {} });
    expect(published(against({ spacing: 'compact' })).theme).toEqual({
      id: 'neon',
      customSettings: { spacing: 'compact' },
    });
  });

  test('show two long texts from where they differ', () => {
    const saying = (end) => update('long', { text: `${'La '.repeat(500)}${end}` });
    const page = meeting([add('long', 'text', { text: 'La' })], [saying('Berlin')], [saying('Paris')]);
    expect(conflictsOf(page)).toMatchObject([
      { draft: expect.stringMatching(/^….*Berlin$/), live: expect.stringMatching(/^….*Paris$/) },
    ]);
  });
});

describe('a change that another was meant for', () => {
  const CODE = { type: 'code', code: 'fans' };
  const before = [
    add('zine', 'product', { title: 'Zine', price: 1000, delivers: 'goods' }),
    update('a', { gate: CODE }),
    { type: 'StartDraft' },
  ].reduce(run, start);
  const edited = (id, draft, live) => run(runOnDraft(before, update(id, draft)), update(id, live));
  const published = (id, draft, live) => blockIn(run(edited(id, draft, live), { type: 'PublishDraft' }), id);

  test("leaves no price in the other side's currency", () => {
    const merged = published('zine', { price: 800 }, { price: 85_000, currency: 'INR' });
    expect(merged).toMatchObject({ price: 800, currency: 'USD' });
  });

  test('opens no address that was only ever behind a code', () => {
    const merged = published('a', { gate: null }, { url: 'https://secret.example' });
    expect(merged).toMatchObject({ gate: null, url: 'https://a.example' });
  });

  test.each([
    [{ price: 1200 }, ['$8', '$12']],
    [{ price: 85_000, currency: 'INR' }, ['Price: $8', expect.stringContaining('₹850')]],
  ])('is shown as money, against %j', (live, shown) => {
    const page = edited('zine', { price: 800 }, live);
    const [conflict] = reviewDraft(page, page.draft, NOW, 'en').conflicts;
    expect([conflict.draft, conflict.live]).toEqual(shown);
  });
});
