import { describeChange, wordSummary } from '../history/describe-change';
import { LIMITS } from '../limits';
import { word } from '../messages/message';
import { withContent } from './content';
import { decide } from './decide';
import { reviewDraft } from './draft-review';
import { decideOnDraft } from './edit-draft';
import { evolve, noPage } from './page';
import { showingDraft, toPageView } from './page-view';
import { publicView } from './public-view';
import { followSchedule } from './switches';

const at = (time) => Date.parse(`2100-06-${time}Z`);
const NOW = at('01T12:00');

const apply = (page, events) =>
  events.reduce((state, event) => evolve(state, event, new Date(NOW).toISOString()), page);
const run = (page, { onDraft, ...command }) => apply(page, (onDraft ? decideOnDraft : decide)(page, command, NOW));
const add = (id, onDraft = false) => ({
  type: 'AddBlock',
  block: { id, kind: 'link', title: id, url: `${id}.example` },
  onDraft,
});
const setPublished = (isPublished) => ({ type: 'UpdatePage', changes: { isPublished } });
const publishDraft = (times = {}) => ({ type: 'PublishDraft', ...times });

const setBio = (bio, onDraft = false) => ({ type: 'UpdatePage', changes: { bio }, onDraft });
const edit = (blockId, changes, onDraft = false) => ({ type: 'UpdateBlock', blockId, changes, onDraft });
const START = { type: 'StartDraft' };

const unpublished = [
  { type: 'CreatePage', ownerId: 'mira', username: 'mira', displayName: 'Mira', timeZone: 'Europe/Berlin' },
  add('old'),
  { type: 'StartDraft' },
  add('new', true),
].reduce(run, noPage);
const live = run(unpublished, setPublished(true));

const seenAt = (page, time) =>
  publicView(followSchedule(page, at(time)).page, at(time))
    ?.blocks.map(({ id }) => id)
    .join();

test("a draft goes live at midnight in the page's zone, and a link added meanwhile stays throughout", () => {
  const page = [publishDraft({ at: '2100-06-02', until: '2100-06-03T00:00' }), add('meanwhile')].reduce(run, live);
  expect(page.draft.liveChanges).toBe(1);
  expect(['01T21:59', '01T22:00', '02T21:59', '02T22:00'].map((time) => seenAt(page, time))).toEqual([
    'old,meanwhile',
    'old,new,meanwhile',
    'old,new,meanwhile',
    'old,meanwhile',
  ]);
  const { events, page: after } = followSchedule(page, at('09T00:00'));
  expect(events.map(({ type }) => type)).toEqual(['DraftPublished', 'WentBack']);
  expect(followSchedule(after, at('09T00:00')).events).toEqual([]);
});

test('a page that was not live goes up with its draft, and down again with the way back', () => {
  const page = run(unpublished, publishDraft({ at: '2100-06-02', until: '2100-06-03' }));
  expect(['01T21:59', '01T22:00', '02T22:00'].map((time) => seenAt(page, time))).toEqual([
    undefined,
    'old,new',
    undefined,
  ]);
});

test('unpublishing calls the switch off, so the page cannot put itself back up', () => {
  const page = [publishDraft({ at: '2100-06-02' }), setPublished(false)].reduce(run, live);
  expect([seenAt(page, '09T00:00'), page.draft.publishAt]).toEqual([undefined, null]);
});

test('an Undo in the draft leaves the live page alone', () => {
  const after = run(live, add('slip', true));
  const page = run(run(after, add('meanwhile')), { type: 'Undo', before: live, after, onDraft: true });
  expect([seenAt(page, '01T12:00'), seenAt(run(page, publishDraft()), '01T12:00')]).toEqual([
    'old,meanwhile',
    'old,new,meanwhile',
  ]);
});

const later = (page, time) => followSchedule(page, at(time)).page;

test('going back takes back the changes of the draft alone', () => {
  const page = [publishDraft({ until: '2100-06-04' }), add('meanwhile'), setBio('Mine')].reduce(run, live);
  expect([seenAt(page, '09T00:00'), later(page, '09T00:00')]).toMatchObject([
    'old,meanwhile',
    { bio: 'Mine', switchNotice: null },
  ]);
});

test('an offer ends even if it was corrected, a text that was rewritten stays, and both are told', () => {
  const page = [
    setBio('Sale', true),
    publishDraft({ until: '2100-06-04' }),
    edit('new', { title: 'Offer' }),
    setBio('On tour'),
  ].reduce(run, live);
  expect([seenAt(page, '09T00:00'), later(page, '09T00:00').bio]).toEqual(['old', 'On tour']);
  expect(word(later(page, '09T00:00').switchNotice.text, 'en')).toMatch(
    /^The draft's changes were taken back\. The bio had been changed again.*“Offer” had been edited/,
  );
});

const removing = (linkId, onDraft = false) => ({ type: 'RemoveItem', list: 'blocks', linkId, onDraft });

test('going back does not empty a live page', () => {
  const page = [publishDraft({ until: '2100-06-04' }), removing('old')].reduce(run, live);
  expect([seenAt(page, '09T00:00'), word(later(page, '09T00:00').switchNotice.text, 'en')]).toEqual([
    'new',
    "The draft's changes were not taken back, as the page would have had no link.",
  ]);
});

test('a page stays up once a later draft is published for good', () => {
  const page = [publishDraft({ until: '2100-06-04' }), START, add('small', true), publishDraft()].reduce(
    run,
    unpublished,
  );
  expect(seenAt(page, '09T00:00')).toBe('old,small');
});

test('a draft is judged by the page that it will meet, once an earlier one has gone back', () => {
  const page = [publishDraft({ until: '2100-06-03' }), START].reduce(run, live);
  const [schedule, emptying] = [publishDraft({ at: '2100-06-05' }), removing('old', true)];
  expect(() => [emptying, schedule].reduce(run, page)).toThrow('at least one link');
  const scheduled = [schedule, emptying].reduce(run, page);
  expect(reviewDraft(scheduled, scheduled.draft, NOW, 'en').obstacle).toMatch(/at least one link/);
});

test('a link that was deleted before going back is restored without the changes of the draft', () => {
  const page = [
    add('other'),
    edit('old', { title: 'SALE' }, true),
    publishDraft({ until: '2100-06-04' }),
    edit('old', { price: '5' }),
    removing('old'),
  ].reduce(run, live);
  const back = later(page, '09T00:00');
  expect(word(back.switchNotice.text, 'en')).toBe(
    "The draft's changes were taken back. “old” had been deleted since, and did not come back.",
  );
  const { blocks } = run(back, { type: 'RestoreItem', list: 'blocks', linkId: 'old' });
  expect(blocks.items[0]).toMatchObject({ title: 'old', price: '5' });
});

test('a second draft leaves the first to go back', () => {
  const page = [publishDraft({ until: '2100-06-04' }), START, add('small', true), publishDraft()].reduce(run, live);
  expect(['02T00:00', '09T00:00'].map((time) => seenAt(page, time))).toEqual(['old,new,small', 'old,small']);
});

test.each([
  ['2100-06-03', '2100-06-05', 'Two'],
  ['2100-06-05', '2100-06-03', 'One'],
])('drafts until %s and until %s leave nothing behind', (first, second, between) => {
  const page = [
    setBio('One', true),
    publishDraft({ until: first }),
    START,
    setBio('Two', true),
    removing('new', true),
    publishDraft({ until: second }),
  ].reduce(run, live);
  expect([later(page, '04T00:00').bio, later(page, '09T00:00').bio, seenAt(page, '09T00:00')]).toEqual([
    between,
    '',
    'old',
  ]);
  const keptFirst = run(page, { type: 'CancelRevert', publishedIn: page.reverts[0].publishedIn });
  expect([later(keptFirst, '09T00:00').bio, seenAt(keptFirst, '09T00:00')]).toEqual(['One', 'old,new']);
});

test('a page that its owner has taken down and put up again stays up', () => {
  const page = [publishDraft({ until: '2100-06-04' }), setPublished(false), setPublished(true)].reduce(
    run,
    unpublished,
  );
  expect(seenAt(page, '09T00:00')).toBe('old');
});

test('a scheduled draft whose links are all hidden does not go live, and says why before and after', () => {
  const hidden = ['old', 'new'].map((id) => edit(id, { isActive: false }, true));
  const page = [publishDraft({ at: '2100-06-02', until: '2100-06-03' }), ...hidden].reduce(run, live);
  expect(reviewDraft(page, page.draft, NOW, 'en').obstacle).toMatch(/at least one link/);
  const { events, page: after } = followSchedule(page, at('09T00:00'));
  expect([seenAt(page, '02T12:00'), after.draft.publishAt]).toEqual(['old', null]);
  expect(events.map((event) => wordSummary(describeChange(event, page), 'en'))).toEqual([
    word(after.switchNotice.text, 'en'),
  ]);
  expect(word(after.switchNotice.text, 'en')).toMatch(/did not go live, as the page would have had no link/);
});

test('a switch that would overfill the page is called off', () => {
  const blocks = Array.from({ length: LIMITS.links - 1 }, (_, id) => ({ ...live.blocks.items[0], id: `b${id}` }));
  const scheduled = run(live, publishDraft({ at: '2100-06-02' }));
  const full = apply(scheduled, [{ type: 'ContentImported', profile: {}, blocks, socialLinks: [] }]);
  expect(word(later(full, '09T00:00').switchNotice.text, 'en')).toMatch(/too large/);
  expect(() => run(full, publishDraft())).toThrow('at most 500 links');
});

describe('where both have changed the bio', () => {
  const page = [setBio('Draft', true), setBio('Live')].reduce(run, live);

  test('whoever offers choices is asked', () => {
    expect(reviewDraft(page, page.draft, NOW, 'en').conflicts).toEqual([
      { id: 'bio', name: 'The bio', draft: 'Draft', live: 'Live' },
    ]);
    expect(() => run(page, publishDraft({ choices: {} }))).toThrow('Choose which version');
    expect(run(page, publishDraft({ choices: { bio: 'live' } }))).toMatchObject({ bio: 'Live', switchNotice: null });
  });

  test.each([
    ['draft', 'Draft'],
    ['live', 'Live'],
  ])('a schedule remembers the choice of %s', (side, bio) => {
    const scheduled = run(page, publishDraft({ at: '2100-06-02', choices: { bio: side } }));
    expect([scheduled.bio, reviewDraft(scheduled, scheduled.draft, NOW, 'en').conflicts]).toEqual(['Live', []]);
    expect(later(scheduled, '09T00:00')).toMatchObject({ bio, switchNotice: null });
  });
});

test('a draft that is brought back from History keeps what the page has gained since', () => {
  const past = { past: showingDraft(live), pastBase: withContent(live, live.draft.base) };
  const page = [{ type: 'DiscardDraft' }, add('meanwhile'), { ...START, ...past }, publishDraft()].reduce(run, live);
  expect(seenAt(page, '01T12:00')).toBe('old,new,meanwhile');
});

describe('as release 0.2 stored them', () => {
  const switched = apply(run(live, add('lost')), [{ type: 'DraftPublished', goBackAt: '2100-06-04T00:00:00.000Z' }]);
  const edited = run(switched, add('meanwhile'));

  test('switches replace the page as a whole, so the past stays what it was', () => {
    expect(seenAt(switched, '01T12:00')).toBe('old,new');
    expect(seenAt(apply(edited, [{ type: 'WentBack' }]), '01T12:00')).toBe('old,lost');
    expect(apply(run(edited, START), [{ type: 'DraftPublished', goBackAt: null }]).reverts).toEqual([]);
  });

  test('a way back that is still to come keeps the edits made meanwhile', () => {
    expect(seenAt(edited, '09T00:00')).toBe('old,lost,meanwhile');
  });
});

test.each([
  [
    Array(LIMITS.pendingReverts + 1)
      .fill([START, publishDraft({ until: '2100-06-04' })])
      .flat(),
    'waiting to go back',
  ],
  [[publishDraft({ at: '2100-06-01T13:59' })], 'already passed'],
  [[publishDraft({ at: '2100-06-03', until: '2100-06-02' })], 'must be after the switch'],
  [[publishDraft({ at: 'midnight' })], 'at must be a time'],
  ...[
    { username: 'other' },
    { timeZone: 'Asia/Tokyo' },
    { settings: { analyticsEnabled: false } },
    { settings: { visitorId: 'daily' } },
    { settings: { autoSort: 'manual' } },
    { settings: { isInDirectory: true } },
  ].map((changes) => [[{ type: 'UpdatePage', changes, onDraft: true }], 'not part of a draft']),
  [
    [
      ...['old', 'new'].map((linkId) => ({ type: 'RemoveItem', list: 'blocks', linkId, onDraft: true })),
      publishDraft(),
    ],
    'at least one link',
  ],
  [[{ type: 'DiscardDraft' }, add('late', true)], 'has no draft'],
])('a refusal names its cause: case %#', (commands, message) => {
  expect(() => commands.reduce(run, live)).toThrow(message);
});

test("a draft's kinds of block count as used, so that their places are in the menu", () => {
  const page = run(live, { type: 'AddBlock', block: { id: 'list', kind: 'signup', title: 'News' }, onDraft: true });
  expect(toPageView('id', page, { publicUrl: '' })).toMatchObject({
    usedKinds: ['link', 'signup'],
    hasHadSignup: true,
  });
});
