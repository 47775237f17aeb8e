import fc from 'fast-check';
import { problemWith } from '@test/support/problem-with';
import { completion } from './completion';
import { withItems } from './content';
import { decide } from './decide';
import { newBlockFor } from './link';
import { evolve, noPage } from './page';
import { shortcutsOf } from './page-settings';

const TIME = '2025-01-01T00:00:00.000Z';
const NOW = Date.parse(TIME);
const run = (page, command) => decide(page, command, NOW).reduce((state, event) => evolve(state, event, TIME), page);
const created = run(noPage, {
  type: 'CreatePage',
  ownerId: 'mira',
  username: 'mira',
  displayName: 'Mira',
  timeZone: 'UTC',
});

function given(...past) {
  const page = past.reduce(run, created);
  return { page, when: (command) => decide(page, command, NOW) };
}

const add = (id, fields = {}) => ({
  type: 'AddBlock',
  block: newBlockFor({ id, title: 'My prints', url: 'prints.example', ...fields }),
});
const addSocial = (id) => ({ type: 'AddSocialLink', link: { id, platform: 'github', username: 'mira' } });
const remove = (linkId) => ({ type: 'RemoveItem', list: 'links', linkId });
const update = (changes) => ({ type: 'UpdatePage', changes });
const publish = update({ isPublished: true });
const many = (count, make) => Array.from({ length: count }, (_, n) => make(`id${n}`));

test('the owner adds a link', () => {
  const link = {
    id: 'shop',
    title: 'My prints',
    url: 'https://prints.example',
    description: '',
    type: 'website',
    isActive: true,
    isPinned: false,
    thumbnailId: null,
    icon: '',
    display: 'button',
    scheduling: null,
    showLogo: true,
    shape: 'wide',
    price: '',
    groupId: null,
    gate: null,
  };
  expect(given().when(add('shop', { title: ' My prints ' }))).toEqual([
    { type: 'BlockAdded', block: { ...link, kind: 'link' } },
  ]);
});

test('a page that was never made takes no change', () => {
  expect(() => decide(noPage, add('shop'), NOW)).toThrow('Profile not found');
});

test('a late retry does not bring back a removed link', () => {
  expect(given(add('shop'), remove('shop')).when(add('shop'))).toEqual([]);
});

test('a link and a social link cannot share an id', () => {
  expect(() => given(add('x')).when(addSocial('x'))).toThrow('already has that id');
});

test('an edit records only what differs, and the type follows the address', () => {
  const edit = (url) => ({ type: 'UpdateLink', linkId: 'a', changes: { title: 'My prints', url } });
  expect(given(add('a')).when(edit('https://prints.example'))).toEqual([]);
  expect(given(add('a', { url: 'me@example.com' })).when(edit('shop.example'))).toEqual([
    { type: 'BlockUpdated', blockId: 'a', changes: { url: 'https://shop.example', type: 'website' } },
  ]);
});

test('each limit is named, and a full page can still shrink', () => {
  expect(() => given(...many(500, add)).when(add('more'))).toThrow('at most 500 links');
  expect(() => given(...many(50, addSocial)).when(addSocial('more'))).toThrow('at most 50 social links');

  const long = (id) => add(id, { url: `https://a.example/${'x'.repeat(4069)}` });
  const full = given(...many(127, long));
  expect(() => full.when(long('more'))).toThrow('at most 512 KB of text');
  expect(full.when(remove('id0'))).toHaveLength(1);
});

test.each([
  [[], 0, false],
  [[addSocial('s')], 15, false],
  [[add('a', { isActive: false })], 0, false],
  [[{ type: 'ApplyTheme', themeId: 'classic' }], 30, false],
  [[{ type: 'ApplyTheme', themeId: 'dark' }], 30, false],
  [[{ type: 'CustomizeTheme', changes: { maxWidth: 400 } }], 30, false],
  [[{ type: 'ApplyTheme', themeId: 'dark' }, addSocial('s')], 45, true],
  [[add('a')], 40, true],
  [[add('a'), addSocial('s')], 55, true],
])('completion decides whether a page can be published: case %#', (past, percent, mayPublish) => {
  const { page, when } = given(...past);
  expect(completion(withItems(page), NOW)).toBe(percent);
  expect(problemWith(() => when(publish))).toBe(mayPublish ? undefined : 'Add at least one link to publish your page');
});

test.each([{ start: '2026-01-01' }, { end: '2024-01-01' }])(
  'a link scheduled as %j is not enough to publish',
  (times) => {
    const scheduled = add('a', { scheduling: { ...times, timezone: 'UTC' } });
    expect(() => given(scheduled).when(publish)).toThrow('A scheduled one counts only while it shows');
  },
);

test('a live page cannot be restored to a version without links, and a draft can', () => {
  const restore = { type: 'RestoreVersion', past: created };
  expect(() => given(add('a'), publish).when(restore)).toThrow('Unpublish it first');
  expect(given(add('a')).when(restore)).toMatchObject([{ type: 'PageRestored' }]);
});

test('choosing the default theme is recorded once', () => {
  const classic = { type: 'ApplyTheme', themeId: 'classic' };
  expect([given().when(classic), given(classic).when(classic)]).toEqual([
    [{ type: 'ThemeApplied', themeId: 'default' }],
    [],
  ]);
});

test.each([
  ['1a2b3c', '#1a2b3c'],
  [' 1A2B3C ', '#1a2b3c'],
  ['#1a2b3', undefined],
  ['1a2b3', undefined],
])('the colour %j is stored as %s', (typed, stored) => {
  const command = { type: 'CustomizeTheme', changes: { linkTextColor: typed } };
  if (stored) expect(given(command).page.theme.customSettings).toEqual({ linkTextColor: stored });
  else expect(() => given().when(command)).toThrow('must be a color');
});

test('settings sent back as they were read change nothing', () => {
  const { page, when } = given(
    { type: 'ApplyTheme', themeId: 'ocean' },
    { type: 'CustomizeTheme', changes: { maxWidth: 400 } },
  );
  expect(when(update({ settings: { ...shortcutsOf(page.theme), analyticsEnabled: true } }))).toEqual([]);
});

test('the shortcuts in settings reach the theme', () => {
  const { page } = given(update({ settings: { theme: 'ocean', backgroundColor: 'navy', buttonStyle: 'square' } }));
  expect(page.theme).toEqual({
    id: 'ocean',
    customSettings: { backgroundColor: 'navy', backgroundType: 'solid', linkBorderRadius: 0 },
  });
});

test('the state stops growing, however many links come and go', () => {
  const churn = (page, from, to) => {
    for (let n = from; n < to; n++) page = run(run(page, add(`id${10_000 + n}`)), remove(`id${10_000 + n}`));
    return page;
  };
  const early = churn(created, 0, 1200);
  expect(JSON.stringify(churn(early, 1200, 3000))).toHaveLength(JSON.stringify(early).length);
});

test('any run of commands keeps the links that a plain list would, and repeating one changes nothing', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'remove', 'restore', 'reverse'), id), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (history) => {
      let page = created;
      const list = [];
      const removedAt = new Map();
      for (const [step, linkId] of history) {
        const isListed = list.includes(linkId);
        if (step === 'add' && !isListed && !removedAt.has(linkId)) list.push(linkId);
        if (step === 'remove' && isListed) list.splice(removedAt.set(linkId, list.indexOf(linkId)).get(linkId), 1);
        if (step === 'restore' && !isListed && removedAt.has(linkId)) list.splice(removedAt.get(linkId), 0, linkId);
        if (step === 'reverse') list.reverse();
        const command = {
          add: add(linkId),
          remove: remove(linkId),
          restore: { type: 'RestoreItem', list: 'links', linkId },
          reverse: { type: 'ReorderLinks', list: 'links', linkIds: [...list] },
        }[step];

        if (problemWith(() => (page = run(page, command))) === undefined) expect(run(page, command)).toBe(page);
        expect(page.blocks.items.map((link) => link.id)).toEqual(list);
      }
    }),
  );
});

test('a heading has no address, stays a heading, and is not enough to publish', () => {
  const heading = add('top', { type: 'heading', url: undefined });
  expect(given().when(heading)).toMatchObject([{ block: { kind: 'heading' } }]);
  expect(() => given().when(add('top', { type: 'heading' }))).toThrow('A heading has no address');
  expect(() => given(heading).when({ type: 'UpdateLink', linkId: 'top', changes: { type: 'website' } })).toThrow(
    'cannot become',
  );
  expect(() => given(heading).when({ type: 'UpdatePage', changes: { isPublished: true } })).toThrow(
    'at least one link',
  );
});

test.each(['🎧', '👩🏽‍🎤', '🇧🇷', '1️⃣'])('%s is an icon, and two of it are not', (icon) => {
  expect(given().when(add('a', { icon }))).toMatchObject([{ block: { icon } }]);
  expect(() => given().when(add('a', { icon: icon + icon }))).toThrow('one emoji');
});
