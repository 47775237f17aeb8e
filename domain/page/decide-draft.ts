import { changedFields, ifGiven } from '../changes';
import { LIMITS } from '../limits';
import { idOfConflict } from '../merge/describe-conflict';
import { mergeContent } from '../merge/merge-content';
import { msg } from '../messages/rule.generated';
import { invalid, Refusal } from '../refusal';
import type { DraftCommand } from './commands';
import { contentOf, withContent } from './content';
import { restoreVersion } from './decide-content';
import type { PageEvent } from './events';
import { asDraft } from './page';
import { patchBetween } from './patch';
import { lackOfRoom } from './room';
import { parseMoment } from './schedule';
import type { Page } from './state';
import { foreseePublication, planPublication, publishing } from './switches';

export const draftNotFound = () => new Refusal('missing', 'draft_not_found', msg.draftNotFound());

export function decideDraft(page: Page, command: DraftCommand, now: number): PageEvent[] {
  switch (command.type) {
    case 'StartDraft':
      return start(page, command);
    case 'PublishDraft':
      return publish(page, command, now);
    case 'UnscheduleDraft':
      if (!page.draft) throw draftNotFound();
      return unschedule(page);
    case 'DiscardDraft':
      return page.draft ? [{ type: 'DraftDiscarded' }] : [];
    case 'CancelRevert': {
      const { publishedIn } = command;
      if (publishedIn === undefined) return page.reverts.length > 0 ? [{ type: 'WayBackCancelled' }] : [];
      const isPending = page.reverts.some((revert) => revert.publishedIn === publishedIn);
      return isPending ? [{ type: 'WayBackCancelled', publishedIn }] : [];
    }
    case 'FollowSchedule':
      return [];
  }
}

export const unschedule = ({ draft }: Page): PageEvent[] =>
  draft?.publishAt ? [{ type: 'DraftScheduled', publishAt: null, goBackAt: null }] : [];

type CommandOf<Type> = Extract<DraftCommand, { type: Type }>;

function start(page: Page, { past, pastBase }: CommandOf<'StartDraft'>): PageEvent[] {
  const wanted = past && pastBase ? earlierDraftOn(page, past, pastBase) : past;
  const restoring = wanted ? restoreVersion(asDraft(page), wanted) : [];
  const edits = restoring.map((event) => ({ type: 'DraftEdited', event }) as const);
  return page.draft ? edits : [{ type: 'DraftStarted' }, ...edits];
}

/** Brought back as it was, an earlier draft would undo all that the live page has gained since. */
function earlierDraftOn(page: Page, past: Page, pastBase: Page): Page {
  const versions = { base: contentOf(pastBase), mine: contentOf(past), theirs: page.draft?.base ?? contentOf(page) };
  const merged = withContent(past, mergeContent(versions, () => 'mine').value);
  const obstacle = lackOfRoom(past, merged);
  if (obstacle) throw obstacle;
  return merged;
}

function publish(page: Page, { at, until, choices }: CommandOf<'PublishDraft'>, now: number): PageEvent[] {
  const { draft, timeZone } = page;
  if (!draft) throw draftNotFound();
  const from = at === undefined ? now : parseMoment(at, 'at', timeZone);
  const to = ifGiven(until, (time) => parseMoment(time, 'until', timeZone));
  if (at !== undefined && from <= now) throw invalid('schedule_invalid', msg.timePassed());
  if (to !== undefined && to <= from) throw invalid('schedule_invalid', msg.revertBeforeSwitch());
  if (to !== undefined && page.reverts.length >= LIMITS.pendingReverts)
    throw new Refusal('conflict', 'too_many_reverts', msg.tooManyReverts({ max: LIMITS.pendingReverts }));

  const { page: next, conflicts } = planPublication(page, draft, from, choices);
  if (choices && conflicts.some((conflict) => !Object.hasOwn(choices, idOfConflict(conflict))))
    throw new Refusal('conflict', 'draft_conflict', msg.draftConflict());
  const { obstacle } = foreseePublication(page, draft, from, choices);
  if (obstacle) throw obstacle;

  const goBackAt = to === undefined ? null : new Date(to).toISOString();
  if (at === undefined) return publishing(page, next, goBackAt, choices ? [] : conflicts);
  const events: PageEvent[] = [];
  if (choices && conflicts.length > 0)
    events.push({ type: 'DraftRebased', changes: patchBetween(contentOf(draft.edition), contentOf(next)) });
  const times = { publishAt: new Date(from).toISOString(), goBackAt };
  return changedFields(draft, times) ? [...events, { type: 'DraftScheduled', ...times }] : events;
}
