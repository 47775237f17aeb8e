import { decide } from './decide';
import { decideOnDraft } from './edit-draft';
import { evolve, noPage } from './page';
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

test("a draft goes live at midnight in the page's zone, and the page from just before returns", () => {
  const page = [publishDraft({ at: '2100-06-02', until: '2100-06-03T00:00' }), add('meanwhile')].reduce(run, live);
  expect(page.draft.liveChanges).toBe(1);
  expect(['01T21:59', '01T22:00', '02T21:59', '02T22:00'].map((time) => seenAt(page, time))).toEqual([
    'old,meanwhile',
    'old,new',
    'old,new',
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
    'old,new',
  ]);
});

test.each([
  [[publishDraft({ at: '2100-06-01T13:59' })], 'already passed'],
  [[publishDraft({ at: '2100-06-03', until: '2100-06-02' })], 'must be after the switch'],
  [[publishDraft({ at: 'midnight' })], 'at must be a time'],
  [[{ type: 'UpdatePage', changes: { username: 'other' }, onDraft: true }], 'not part of a draft'],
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
