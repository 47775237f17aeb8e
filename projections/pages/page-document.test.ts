import fc from 'fast-check';
import { blankBlock } from '@domain/blocks/block';
import { NEW_DATE } from '@domain/blocks/kinds/dates';
import { toNewEvent } from '@domain/log/payload';
import { word } from '@domain/messages/message';
import { publicView } from '@domain/page/public-view';
import { PAGE_SCHEMA_VERSIONS } from '@domain/page/stored-events';
import { changeOf } from './history';
import { labelsSetBy } from './link-labels';
import { advance, blankDocument } from './page-document';

const NOW = '2030-01-10T12:00:00.000Z';
const MOMENTS = [NOW, '2030-01-15T12:00Z', '2030-01-25T12:00Z', '2030-02-05T12:00Z'].map(Date.parse);
const IDS = ['a', 'b', 'c', 'g', 'd'];

const recorded = (event, { page }) => ({
  ...toNewEvent(event, PAGE_SCHEMA_VERSIONS, { id: `e${page.version}`, time: NOW }),
  stream: 'page-p',
  version: page.version + 1,
});
const after = (document, event) => advance(document, recorded(event, document));
const link = (id, fields = {}) => ({ ...blankBlock('link', id), title: id, url: 'https://a.example', ...fields });
const on = (...days) => days.map((day) => ({ ...NEW_DATE, id: day, day, place: 'Köln' }));
const update = (blockId, changes) => ({ type: 'BlockUpdated', blockId, changes });

const published = (blocks) =>
  [
    { type: 'PageCreated', ownerId: 'o', username: 'mira', displayName: 'Mira', timeZone: 'UTC' },
    { type: 'ContentImported', profile: {}, blocks, socialLinks: [] },
    { type: 'PagePublished' },
  ].reduce(after, blankDocument('p'));

const START = published([
  link('a'),
  link('b', { isActive: false }),
  blankBlock('group', 'g'),
  link('c', { groupId: 'g' }),
  { ...blankBlock('dates', 'd'), dates: on('2030-01-01', '2030-01-20') },
]);

const anyId = fc.constantFrom(...IDS);
const anyLink = fc.constantFrom('a', 'b', 'c');
const scheduling = fc.constantFrom(
  null,
  ...[{ end: '2030-01-02' }, { end: '2030-01-18' }, { start: '2030-01-18' }].map((span) => ({
    ...span,
    timezone: 'UTC',
  })),
);
const anyEvent = fc.oneof(
  fc
    .tuple(anyId, fc.oneof(fc.record({ isActive: fc.boolean() }), fc.record({ scheduling })))
    .map((args) => update(...args)),
  fc.tuple(anyLink, fc.record({ title: fc.constantFrom('x', 'y') })).map((args) => update(...args)),
  fc.tuple(anyLink, fc.record({ groupId: fc.constantFrom('g', null) })).map((args) => update(...args)),
  fc.subarray(['2030-01-01', '2030-01-20', '2030-01-30']).map((days) => update('d', { dates: on(...days) })),
  fc.shuffledSubarray(IDS, { minLength: IDS.length }).map((blockIds) => ({ type: 'BlocksReordered', blockIds })),
  anyId.map((blockId) => ({ type: 'BlockRemoved', blockId })),
  fc.constantFrom(
    { type: 'ProfileUpdated', changes: { bio: 'New' } },
    { type: 'PageUnpublished' },
    { type: 'PagePublished' },
    { type: 'TestStarted', test: { blockId: 'a', blockName: 'a', goalIds: ['a'], aspect: 'position', a: 1, b: 2 } },
    { type: 'TestEnded', kept: 'a' },
  ),
);

test('whatever changes what visitors get, now or later, raises the public version', () => {
  const viewsOf = ({ page }) => MOMENTS.map((moment) => publicView(page, moment));
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 12, size: 'max' }), (events) => {
      events.reduce((before, event) => {
        const next = after(before, event);
        if (next.publicVersion === before.publicVersion) expect(viewsOf(next)).toEqual(viewsOf(before));
        return next;
      }, START);
    }),
  );
});

test.each([
  ['renaming a hidden link', update('b', { title: 'Secret' })],
  ['moving a hidden link', { type: 'BlocksReordered', blockIds: ['b', 'a', 'g', 'c', 'd'] }],
  ['pinning a link', update('a', { isPinned: true })],
  ['dropping a past date', update('d', { dates: on('2030-01-20') })],
  ['starting a draft', { type: 'DraftStarted' }],
])('%s does not', (_, event) => {
  expect(after(START, event).publicVersion).toBe(START.publicVersion);
});

test.each([
  ['live', [], (event) => event],
  ['while there is a draft', [{ type: 'DraftStarted' }], (event) => event],
  ['in the draft', [{ type: 'DraftStarted' }], (event) => ({ type: 'DraftEdited', event })],
])('projecting an edit %s looks inside no block that it left alone', (_, earlier, wrap) => {
  const blocks = [blankBlock('group', 'g'), ...Array.from({ length: 499 }, (_, n) => link(`l${n}`, { groupId: 'g' }))];
  const before = earlier.reduce(after, published(blocks));
  let looks = 0;
  for (const block of before.page.blocks.items.slice(2))
    Object.defineProperty(block, 'url', { get: () => (looks++, 'https://a.example') });

  const event = recorded(wrap(update('l0', { title: 'New' })), before);
  const next = advance(before, event);
  expect(word(changeOf(event, before.page).summary, 'en')).toMatch(/renamed “l0”/i);
  labelsSetBy(event, before.page, next.page);
  expect(looks).toBe(0);
});
