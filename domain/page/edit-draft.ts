import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import type { PageCommand } from './commands';
import { decide } from './decide';
import { draftNotFound } from './decide-draft';
import type { PageEvent } from './events';
import { asDraft, evolveAll } from './page';
import type { Page } from './state';

/** Decides an ordinary command for the page's draft, and leaves what visitors see alone. */
export function decideOnDraft(page: Page, command: PageCommand, now: number): PageEvent[] {
  if (!page.draft) throw draftNotFound();
  const wanted =
    command.type === 'Undo' ? { ...command, before: asDraft(command.before), after: asDraft(command.after) } : command;
  const draft = { ...asDraft(page), isPublished: false };
  const events = decide(draft, wanted, now);
  const next = evolveAll(draft, events, page.updatedAt);

  const settings = ['username', 'timeZone', 'analyticsEnabled', 'visitorId', 'autoSort'] as const;
  const asksToPublish = command.type === 'UpdatePage' && command.changes.isPublished !== undefined;
  if (asksToPublish || settings.some((name) => next[name] !== page[name])) {
    throw invalid('not_in_draft', msg.notInDraft());
  }
  return events.map((event) => ({ type: 'DraftEdited', event }));
}
