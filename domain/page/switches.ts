import type { PageEvent } from './events';
import { evolve, type Page } from './page';

// A switch is a draft that goes live at a set time, or the way back from one. Visitors get it from the clock,
// whether or not any process has recorded it yet.

export const switchToDraft = (page: Page, goBackAt: string | null): PageEvent[] => [
  { type: 'DraftPublished', goBackAt },
  ...(page.isPublished ? [] : [{ type: 'PagePublished' } as const]),
];

/** The times of the switches that are yet to be recorded, earliest first. */
export const switchTimes = ({ draft, wayBack }: Page): string[] =>
  [draft?.publishAt, draft?.goBackAt, wayBack?.at].filter((time) => typeof time === 'string').sort();

/** The events of every switch that is due, and the page that they make. */
export function followSchedule(page: Page, now: number): { events: PageEvent[]; page: Page } {
  const [time] = switchTimes(page);
  if (!time || Date.parse(time) > now) return { events: [], page };
  const { draft, wayBack } = page;
  const events: PageEvent[] =
    wayBack?.at === time
      ? [
          { type: 'WentBack' },
          ...(page.isPublished && !wayBack.isPublished ? [{ type: 'PageUnpublished' } as const] : []),
        ]
      : switchToDraft(page, draft?.goBackAt ?? null);
  const later = followSchedule(
    events.reduce((state, event) => evolve(state, event, time), page),
    now,
  );
  return { events: [...events, ...later.events], page: later.page };
}
