import type { DraftView } from '../api/page';
import { describeConflict, idOfConflict } from '../merge/describe-conflict';
import { word } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import type { Choices } from './commands';
import type { Draft, Page } from './state';
import { firstShownAt, foreseePublication, planPublication } from './switches';

/** What a person should know before the draft goes live. */
export function reviewDraft(
  page: Page,
  draft: Draft,
  now: number,
  language: string,
): Pick<DraftView, 'conflicts' | 'obstacle'> {
  // The questions are about the live page as it is, so the answers hold for whichever time is then chosen.
  const { conflicts } = planPublication(page, draft, now);
  const { obstacle } = foreseePublication(page, draft, firstShownAt(draft, now));
  const blockOf = (id: string) => [...page.blocks.items, ...draft.edition.blocks.items].find((each) => each.id === id);
  return {
    conflicts: conflicts.map((conflict) => {
      const { mine, theirs, ...about } = describeConflict(conflict, blockOf, language);
      return { id: idOfConflict(conflict), ...about, draft: mine, live: theirs };
    }),
    obstacle: obstacle ? word(obstacle.reason, language) : null,
  };
}

export function parseChoices(input: Record<string, unknown>): Choices {
  if (Object.values(input).every((side) => side === 'draft' || side === 'live')) return input as Choices;
  throw invalid('invalid_request', msg.choicesInvalid());
}
