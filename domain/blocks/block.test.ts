import fc from 'fast-check';
import { everyKind } from '@test/support/blocks';
import { problemWith } from '@test/support/problem-with';
import { toNewEvent } from '../log/payload';
import { contentOf, withItems } from '../page/content';
import { decide } from '../page/decide';
import { evolve, evolveStored, noPage } from '../page/page';
import { boundariesAround } from '../page/schedule';
import { PAGE_SCHEMA_VERSIONS } from '../page/stored-events';
import { KIND_NAMES, parseNewBlock, rulesOf, targetsOf } from './block';
import { TARGET_ID } from './parts';
import { schedulesOf, shownBlocks } from './visible';

const TIME = '2100-01-01T00:00:00.000Z';
const NOW = Date.parse(TIME);
const INPUTS = everyKind({ pictureId: 'a'.repeat(24), fileId: 'b'.repeat(24) });

const run = (page, command) => decide(page, command, NOW).reduce((state, event) => evolve(state, event, TIME), page);
const update = (blockId, changes) => ({ type: 'UpdateBlock', blockId, changes });
const remove = (linkId) => ({ type: 'RemoveItem', list: 'blocks', linkId });
const restore = (linkId) => ({ type: 'RestoreItem', list: 'blocks', linkId });

const blank = run(noPage, {
  type: 'CreatePage',
  ownerId: 'mira',
  username: 'mira',
  displayName: 'Mira',
  timeZone: 'Europe/Oslo',
});
const takesMoney = run(blank, {
  type: 'SetPayments',
  changes: { stripeKey: 'abcd', tips: { ...blank.payments.tips, links: ['https://ko-fi.com/mira'] } },
});
const full = INPUTS.map((block) => ({ type: 'AddBlock', block })).reduce(run, takesMoney);
const shownIds = (page, now = NOW) => shownBlocks(withItems(page), now).map(({ id }) => id);

test('the examples have every kind', () => {
  expect(new Set(INPUTS.map(({ kind }) => kind))).toEqual(new Set(KIND_NAMES));
});

test.each(INPUTS)('the $kind $id can be hidden, scheduled, deleted and brought back, and each undone', ({ id }) => {
  const later = { start: '2100-02-01', timezone: 'UTC' };
  expect(shownIds(full)).toContain(id);
  for (const command of [update(id, { isActive: false }), update(id, { scheduling: later }), remove(id)]) {
    const after = run(full, command);
    expect(shownIds(after)).not.toContain(id);
    expect(contentOf(run(after, { type: 'Undo', before: full, after }))).toEqual(contentOf(full));
    expect(contentOf(run(after, { type: 'RestoreVersion', past: full }))).toEqual(contentOf(full));
  }
  expect(shownIds(run(full, update(id, { scheduling: later })), Date.parse('2100-02-01'))).toContain(id);
  expect(contentOf([remove(id), restore(id)].reduce(run, full))).toEqual(contentOf(full));
});

test('a group takes its links with it, and is not shown without any', () => {
  const gone = (command) => shownIds(full).filter((id) => !shownIds(run(full, command)).includes(id));
  expect(gone(update('shop', { isActive: false }))).toEqual(['shop', 'vinyl']);
  expect(gone(remove('shop'))).toEqual(['shop', 'vinyl']);
  expect(gone(update('vinyl', { groupId: 'more' }))).toEqual(['shop']);
  expect(() => run(full, update('vinyl', { groupId: 'tour' }))).toThrow('That group is not on your page');
});

test('a date stays until its day has ended everywhere, and the list goes with its last date', () => {
  const placesAt = (time) =>
    shownBlocks(withItems(full), Date.parse(time))
      .find(({ id }) => id === 'tour')
      ?.dates.map(({ place }) => place);
  expect(['2100-03-06T11:59Z', '2100-03-06T12:00Z', '2100-03-08T12:00Z'].map(placesAt)).toEqual([
    ['Oslo', 'Bern'],
    ['Bern'],
    undefined,
  ]);
  expect(boundariesAround(schedulesOf(withItems(full)), NOW).until).toBe(Date.parse('2100-03-06T12:00Z'));
});

test("a service's clicks stay with it when addresses are corrected or reordered", () => {
  const idsOf = (services) =>
    targetsOf(parseNewBlock({ id: 'r', kind: 'release', title: 'R', services })).map(({ id }) => id);
  expect(idsOf(['tidal.com/1', 'spotify:album:1', 'label.example/1'])).toEqual([
    'r:tidal',
    'r:spotify',
    'r:label-example',
  ]);
  expect(idsOf(['open.spotify.com/album/2', 'tidal.com/2'])).toEqual(['r:spotify', 'r:tidal']);
});

test.each([
  [{ kind: 'poll' }, 'kind must be'],
  [{ kind: 'text', text: 'Hi', title: 'Hi' }, 'no field named title'],
  [{ kind: 'text', text: 'x'.repeat(5001) }, 'at most 5,000 characters'],
  [
    { kind: 'release', title: 'R', services: ['javascript:alert(1)'] },
    '“javascript:alert(1)”: Please enter a valid URL',
  ],
  [
    {
      kind: 'dates',
      dates: [
        { day: '2100-01-01', place: 'A' },
        { day: '2100-02-30', place: 'B' },
      ],
    },
    'Date 2: The day must be',
  ],
  [{ kind: 'picture', pictureId: 'a' }, 'Alternative text is required'],
  [{ kind: 'group', layout: 'collapsible' }, 'needs a title'],
  [{ kind: 'contact', city: 'Oslo' }, 'needs a name or an organization'],
  [{ kind: 'footer', legalText: 'Me', legalUrl: 'me.example' }, 'not both'],
])('a refusal names its cause: case %#', (input, message) => {
  expect(() => parseNewBlock({ id: 'a', ...input })).toThrow(message);
});

test('any value in any field is refused, or gives a block that can be stored, read again and counted', () => {
  const field = fc.constantFrom(
    ...INPUTS.flatMap((input) => Object.keys(rulesOf(input.kind)).map((name) => [input, name])),
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('', '\u0000', '<script>"', 'constructor', [{}], ['']),
  );

  fc.assert(
    fc.property(field, value, ([input, name], odd) => {
      let block;
      if (problemWith(() => (block = parseNewBlock({ ...input, [name]: odd })))) return;
      expect(parseNewBlock(JSON.parse(JSON.stringify(block)))).toEqual(block);
      for (const { id } of targetsOf(block)) expect(id).toMatch(TARGET_ID);
    }),
    { numRuns: 1500 },
  );
});

test('whatever happens, the stored events give the same page again', () => {
  const id = fc.constantFrom(...INPUTS.map((input) => input.id));
  const step = fc.oneof(
    id.map((each) => () => remove(each)),
    id.map((each) => () => restore(each)),
    id.map((each) => () => update(each, { isActive: false })),
    fc.constant((page) => ({ type: 'ArrangeBlocks', blockIds: page.blocks.items.map((block) => block.id).reverse() })),
    fc.constant(() => ({ type: 'RestoreVersion', past: full })),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let page = blank;
      for (const make of [...INPUTS.map((block) => () => ({ type: 'AddBlock', block })), ...steps]) {
        const command = make(page);
        for (const event of problemWith(() => run(page, command)) ? [] : decide(page, command, NOW)) {
          const stored = JSON.parse(JSON.stringify(toNewEvent(event, PAGE_SCHEMA_VERSIONS, { time: TIME })));
          expect(evolveStored(page, stored)).toEqual((page = evolve(page, event, TIME)));
        }
      }
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['https://a.example/1,', 'b.example/2;', '', 'https://c.example/3,4'],
  ['https://a.example/1,b.example/2、https://c.example/3,4,'],
  ['https://a.example/1 | b.example/2', ',', '\nhttps://c.example/3,4 '],
])("a release's addresses are read whatever stands between them: %j", (...services) => {
  expect(parseNewBlock({ id: 'r', kind: 'release', title: 'R', services }).services).toEqual([
    'https://a.example/1',
    'https://b.example/2',
    'https://c.example/3,4',
  ]);
});

test("a contact's phone is read as a link's is", () => {
  const phones = { phone: '+44 (0)20 7946 0000', workPhone: 'tel:+1 555 555 0100 x12' };
  expect(parseNewBlock({ id: 'c', kind: 'contact', organization: 'O', ...phones })).toMatchObject({
    phone: '+442079460000',
    workPhone: '+15555550100;ext=12',
  });
});

test('a page has no room for a flood of links in its texts', () => {
  const texts = (text) =>
    Array.from({ length: 8 }, (_, at) => ({ type: 'AddBlock', block: { id: `t${at}`, kind: 'text', text } })).reduce(
      run,
      blank,
    );
  expect(texts('plain words '.repeat(400)).blocks.items).toHaveLength(8);
  expect(() => texts('a@b.co '.repeat(700))).toThrow('at most 512 KB of text');
});
