import { PublishedPages } from '@backend/pages/published-pages';

/** Far below the longest delay that a timer takes. */
const LONGEST_WAIT_MS = 60 * 60_000;

/** Rings when a schedule changes a page that someone has open. Visitors are never told the time in advance. */
export class ScheduleAlarms {
  private readonly alarms = new Map<string, { at: number; timer: NodeJS.Timeout }>();

  constructor(
    private readonly pages: PublishedPages,
    private readonly isOpen: (pageId: string) => boolean,
    private readonly ring: (pageId: string) => void,
  ) {}

  /** Call it when the page is opened, and whenever it changes. */
  async set(pageId: string): Promise<void> {
    const page = this.isOpen(pageId) ? await this.pages.byId(pageId).catch(() => undefined) : undefined;
    const previous = this.alarms.get(pageId);
    clearTimeout(previous?.timer);
    this.alarms.delete(pageId);
    // Checked here, not in the timer: a new visitor can reset an alarm that is due but has not fired.
    if (previous && Date.now() >= previous.at) this.ring(pageId);
    if (!page || page.until === Infinity) return;
    // Not a job: every process has to tell its own sockets, and the alarm is of no use once they have closed.
    const timer = setTimeout(() => void this.set(pageId), Math.min(page.until - Date.now(), LONGEST_WAIT_MS));
    this.alarms.set(pageId, { at: page.until, timer: timer.unref() });
  }
}
