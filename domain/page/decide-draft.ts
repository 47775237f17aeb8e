import { changedFields, ifGiven } from '../changes';
import { invalid, Refusal } from '../refusal';
import type { DraftCommand } from './commands';
import { obstacleToPublishing } from './completion';
import { withItems } from './content';
import { restoreVersion } from './decide-restore';
import type { PageEvent } from './events';
import { asDraft, type Page } from './page';
import { parseMoment } from './schedule';
import { switchToDraft } from './switches';

export const draftNotFound = () =>
  new Refusal('missing', 'draft_not_found', 'This page has no draft. It may have been published or discarded.');

export function decideDraft(page: Page, command: DraftCommand, now: number): PageEvent[] {
  switch (command.type) {
    case 'StartDraft': {
      const restoring = command.past ? restoreVersion(asDraft(page), command.past) : [];
      const edits = restoring.map((event) => ({ type: 'DraftEdited', event }) as const);
      return page.draft ? edits : [{ type: 'DraftStarted' }, ...edits];
    }
    case 'PublishDraft':
      return publish(page, command, now);
    case 'UnscheduleDraft':
      if (!page.draft) throw draftNotFound();
      return unschedule(page);
    case 'DiscardDraft':
      return page.draft ? [{ type: 'DraftDiscarded' }] : [];
    case 'CancelWayBack':
      return page.wayBack ? [{ type: 'WayBackCancelled' }] : [];
    case 'FollowSchedule':
      return [];
  }
}

export const unschedule = ({ draft }: Page): PageEvent[] =>
  draft?.publishAt ? [{ type: 'DraftScheduled', publishAt: null, goBackAt: null }] : [];

function publish(page: Page, { at, until }: { at?: string; until?: string }, now: number): PageEvent[] {
  const { draft, timeZone } = page;
  if (!draft) throw draftNotFound();
  const from = at === undefined ? now : parseMoment(at, 'at', timeZone);
  const to = ifGiven(until, (time) => parseMoment(time, 'until', timeZone));
  if (at !== undefined && from <= now) throw invalid('schedule_invalid', 'That time has already passed');
  if (to !== undefined && to <= from) throw invalid('schedule_invalid', 'The time to go back must be after the switch');
  const obstacle = obstacleToPublishing({ ...withItems(asDraft(page)), isPublished: false }, from);
  if (obstacle) throw new Refusal('conflict', 'page_incomplete', obstacle);

  const goBackAt = to === undefined ? null : new Date(to).toISOString();
  if (at === undefined) return switchToDraft(page, goBackAt);
  const times = { publishAt: new Date(from).toISOString(), goBackAt };
  return changedFields(draft, times) ? [{ type: 'DraftScheduled', ...times }] : [];
}
