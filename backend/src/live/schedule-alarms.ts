import { PublishedPages } from '../read-models/published-pages';

/** Far below the longest delay that a timer takes. */
const LONGEST_WAIT_MS = 60 * 60_000;

/** Rings when a schedule changes a page that someone has open. Visitors are never told the time in advance. */
export class ScheduleAlarms {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly pages: PublishedPages,
    private readonly isOpen: (pageId: string) => boolean,
    private readonly ring: (pageId: string) => void,
  ) {}

  /** Call it when the page is opened, and whenever it changes. */
  async set(pageId: string): Promise<void> {
    const page = this.isOpen(pageId) ? await this.pages.byId(pageId).catch(() => undefined) : undefined;
    clearTimeout(this.timers.get(pageId));
    this.timers.delete(pageId);
    if (!page || page.until === Infinity) return;
    const wake = () => {
      if (Date.now() >= page.until) this.ring(pageId);
      void this.set(pageId);
    };
    this.timers.set(pageId, setTimeout(wake, Math.min(page.until - Date.now(), LONGEST_WAIT_MS)).unref());
  }
}
