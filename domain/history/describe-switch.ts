import { ifGiven } from '../changes';
import type { Conflict, Path } from '../merge/merge';
import { msg } from '../messages/history.generated';
import type { Message } from '../messages/message';
import type { PageEvent, TakenBack } from '../page/events';
import { sentences } from '../text';
import { describePath, distinctBy } from './names';

const CONFLICTS_NAMED = 12;

/** What an event keeps of its conflicts: enough to name the first ones, and to know that there were more. */
export const conflictPaths = (conflicts: Conflict[]) => conflicts.slice(0, CONFLICTS_NAMED + 1).map(({ path }) => path);

/** The conflicts of going back or of an Undo, by what became of them. */
export function takenBack(conflicts: Conflict[]): TakenBack {
  const stayed = conflicts.filter(({ kept }) => kept === 'theirs');
  const isDeletion = ({ path, theirs }: Conflict) => theirs === undefined && path.at(-1)?.title !== undefined;
  const outcomes = {
    replaced: conflicts.filter(({ kept }) => kept === 'mine'),
    left: stayed.filter((conflict) => !isDeletion(conflict)),
    deleted: stayed.filter(isDeletion),
  };
  return Object.fromEntries(
    Object.entries(outcomes).flatMap(([name, some]) => (some.length > 0 ? [[name, conflictPaths(some)] as const] : [])),
  );
}

/** What a person has to be told of a switch that did not simply do all that it was meant to. */
export function noticeOfSwitch(event: PageEvent): Message | undefined {
  switch (event.type) {
    case 'DraftPublished':
      return event.replaced && msg.draftWon({ names: namesOf(event.replaced, false) });
    case 'WentBack':
      return ifGiven(noticeOfTakingBack(event), (notice) => sentences(msg.takenBack(), notice));
    case 'DraftScheduled':
      return ifGiven(event.reason, (reason) => msg.notPublished({ reason }));
    case 'WayBackCancelled':
      return ifGiven(event.reason, (reason) => msg.notTakenBack({ reason }));
    default:
      return undefined;
  }
}

/** Says which later changes stood in the way of a scheduled revert or an Undo. */
export const noticeOfTakingBack = ({ replaced, left, deleted }: TakenBack) =>
  sentences(
    left && msg.laterChangeStays({ names: namesOf(left) }),
    replaced && msg.laterEditsWent({ names: namesOf(replaced) }),
    deleted && msg.stayedDeleted({ names: namesOf(deleted) }),
  );

function namesOf(paths: Path[], startsSentence = true): Message[] {
  const named = distinctBy(paths.slice(0, CONFLICTS_NAMED), describePath);
  const names = named.map((path, index) => describePath(path, startsSentence && index === 0));
  return paths.length > CONFLICTS_NAMED ? [...names, msg.more()] : names;
}
