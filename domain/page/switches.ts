import { conflictPaths, takenBack } from '../history/describe-switch';
import { idOfConflict } from '../merge/describe-conflict';
import type { Conflict } from '../merge/merge';
import { mergeContent, takeBack } from '../merge/merge-content';
import { Refusal } from '../refusal';
import type { Choices } from './commands';
import { isEmpty, obstacleToPublishing } from './completion';
import { contentOf, withContent, withItems } from './content';
import type { PageEvent } from './events';
import { evolveAll } from './page';
import { patchBetween } from './patch';
import { lackOfRoom } from './room';
import type { Draft, Page, Revert } from './state';

// A switch is a draft that goes live at a set time, or its going back. Visitors get it from the clock, whether or not
// any process has recorded it yet.

interface Publication {
  /** The page with the draft's changes in it. */
  page: Page;
  /** In these, `mine` is the draft and `theirs` the live page. */
  conflicts: Conflict[];
  /** Why that page cannot go live, if it cannot. */
  obstacle?: Refusal;
}

/** What publishing the draft at a moment would give. The draft wins every conflict that `choices` leaves open. */
export function planPublication(live: Page, draft: Draft, moment: number, choices: Choices = {}): Publication {
  const { value, conflicts } = mergeContent(
    { base: draft.base, mine: contentOf(draft.edition), theirs: contentOf(live) },
    (clash) => (choices[idOfConflict(clash)] === 'live' ? 'theirs' : 'mine'),
  );
  const page = { ...withContent(live, value), hasChosenTheme: live.hasChosenTheme || draft.edition.hasChosenTheme };
  const missing = obstacleToPublishing({ ...withItems(page), isPublished: false }, moment);
  const obstacle = missing ? new Refusal('conflict', 'page_incomplete', missing) : lackOfRoom(live, page);
  return { page, conflicts, obstacle };
}

/** The same for a moment that is still to come, by when earlier drafts may have gone back. */
export const foreseePublication = (page: Page, draft: Draft, moment: number, choices?: Choices): Publication =>
  planPublication(followSchedule({ ...page, draft: null }, moment).page, draft, moment, choices);

/** The moment at which visitors will first see the draft, if it is published as planned or else now. */
export const firstShownAt = ({ publishAt }: Draft, now: number) => Math.max(now, publishAt ? Date.parse(publishAt) : 0);

/** `replaced` are the conflicts that the draft won without anybody having been asked. */
export const publishing = (live: Page, next: Page, goBackAt: string | null, replaced: Conflict[]): PageEvent[] => [
  {
    type: 'DraftPublished',
    goBackAt,
    changes: patchBetween(contentOf(live), contentOf(next)),
    ...(replaced.length > 0 && { replaced: conflictPaths(replaced) }),
  },
  ...(live.isPublished ? [] : [{ type: 'PagePublished' } as const]),
];

function switchToDraft(page: Page, draft: Draft, moment: number): PageEvent[] {
  const { page: next, conflicts, obstacle } = planPublication(page, draft, moment);
  if (obstacle) return [{ type: 'DraftScheduled', publishAt: null, goBackAt: null, reason: obstacle.code }];
  return publishing(page, next, draft.goBackAt, conflicts);
}

function goBack(page: Page, revert: Revert): PageEvent[] {
  const { publishedIn } = revert;
  const { value, conflicts } = takeBack(revert, contentOf(page));
  const next = withContent(page, value);
  // A later draft keeps the page up until it goes back itself.
  const goesDown = page.isPublished && revert.unpublishes && page.reverts.at(-1) === revert;
  const isEmptyThen = (state: Page) => isEmpty(withItems(state), Date.parse(revert.at));
  const emptiesLivePage = page.isPublished && !goesDown && isEmptyThen(next) && !isEmptyThen(page);
  const reason = emptiesLivePage ? 'page_incomplete' : lackOfRoom(page, next)?.code;
  if (reason) return [{ type: 'WayBackCancelled', publishedIn, reason }];
  return [
    { type: 'WentBack', publishedIn, changes: patchBetween(contentOf(page), value), ...takenBack(conflicts) },
    ...(goesDown ? [{ type: 'PageUnpublished' } as const] : []),
  ];
}

/** The times of the switches that are yet to be recorded, earliest first. */
export const switchTimes = ({ draft, reverts }: Page): string[] =>
  [draft?.publishAt, draft?.goBackAt, ...reverts.map(({ at }) => at)].filter((time) => typeof time === 'string').sort();

/** Visitors' requests can ask this of one state again and again, and merging a full page takes milliseconds. */
const knownSwitches = new WeakMap<Page, PageEvent[]>();

/** The earliest switch that is due, if any. */
export function dueSwitch(page: Page, now: number): { time: string; events: PageEvent[] } | undefined {
  const [time] = switchTimes(page);
  if (!time || Date.parse(time) > now) return undefined;
  const revert = page.reverts.findLast(({ at }) => at === time);
  const events =
    knownSwitches.get(page) ??
    (revert ? goBack(page, revert) : page.draft && switchToDraft(page, page.draft, Date.parse(time)));
  if (!events) return undefined;
  knownSwitches.set(page, events);
  return { time, events };
}

/** The events of every switch that is due, and the page that they make. */
export function followSchedule(page: Page, now: number): { events: PageEvent[]; page: Page } {
  const due = dueSwitch(page, now);
  if (!due) return { events: [], page };
  const later = followSchedule(evolveAll(page, due.events, due.time), now);
  return { events: [...due.events, ...later.events], page: later.page };
}
