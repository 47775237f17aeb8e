import { msg } from '../messages/rule.generated';
import { invalid } from '../refusal';
import type { PageCommand } from './commands';
import { decide } from './decide';
import { draftNotFound } from './decide-draft';
import type { PageEvent } from './events';
import { asDraft } from './page';
import { PAGE_FIELDS } from './page-fields';
import type { Page } from './state';

/** Decides an ordinary command for the page's draft, and leaves what visitors see alone. */
export function decideOnDraft(page: Page, command: PageCommand, now: number): PageEvent[] {
  if (!page.draft) throw draftNotFound();
  const wanted =
    command.type === 'Undo' ? { ...command, before: asDraft(command.before), after: asDraft(command.after) } : command;
  const draft = { ...asDraft(page), isPublished: false };
  const events = decide(draft, wanted, now);
  const asksToPublish = command.type === 'UpdatePage' && command.changes.isPublished !== undefined;
  if (asksToPublish || events.some(changesSetting)) throw invalid('not_in_draft', msg.notInDraft());
  return events.map((event) => ({ type: 'DraftEdited', event }));
}

/** Of the profile, a draft holds only the page's fields. Anything else would be lost with it. */
const changesSetting = (event: PageEvent) =>
  event.type === 'ProfileUpdated' && Object.keys(event.changes).some((name) => !(name in PAGE_FIELDS));
